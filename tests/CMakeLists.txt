pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
get_property(modules GLOBAL PROPERTY modules)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
link_data(${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
add_link_options(-fno-lto)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC ${modules} PkgConfig::CMOCKA sdl)
target_compile_definitions(support PUBLIC EMBERHOP_PROGRAM="$<TARGET_FILE:emberhop>"
  CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")

# FOLDER/NAME_test.c is the test FOLDER-NAME. Tests run in the project's root.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(source ${tests})
  string(REGEX REPLACE "(.*)/(.*)_test.c" "\\1-\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
