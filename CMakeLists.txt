cmake_minimum_required(VERSION 4.4)
project(emberhop VERSION 1.0.0 DESCRIPTION "A platformer about an ember at dusk" LANGUAGES C)

if((CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_C_COMPILER_VERSION VERSION_LESS 16) OR
   (CMAKE_C_COMPILER_ID STREQUAL "Clang" AND CMAKE_C_COMPILER_VERSION VERSION_LESS 22))
  message(FATAL_ERROR "Emberhop needs GCC 16 or Clang 22, or a later one. "
    "${CMAKE_C_COMPILER} is version ${CMAKE_C_COMPILER_VERSION}; name another in CC.")
endif()

option(EMBERHOP_TESTS "Build the tests (needs cmocka)" OFF)
option(EMBERHOP_BENCH "Build the benchmarks (needs pixman)" OFF)
option(EMBERHOP_FUZZ "Build for libFuzzer (needs clang)" OFF)
option(EMBERHOP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_definitions(_XOPEN_SOURCE=700)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef
  -Wmissing-prototypes -Wmissing-variable-declarations -Wimplicit-fallthrough -Wvla
  -ffp-contract=off) # The camera's figures are the same with and without fused multiply-add.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON) # A tick is many small calls between files.
  if(EMBERHOP_TESTS)
    add_compile_options(-ffat-lto-objects) # So that each test can be linked without it, quickly.
  endif()
endif()
if(EMBERHOP_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
  add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
add_library(sdl INTERFACE)
target_link_libraries(sdl INTERFACE SDL2::SDL2 SDL2_image::SDL2_image)

find_package(PkgConfig QUIET) # Only for what is optional: map formats, tests and benchmarks.

# The game looks for its data beside itself: in data/ in a build tree, else where it is installed.
include(GNUInstallDirs)
set(installed_data ${CMAKE_INSTALL_FULL_DATADIR}/emberhop)
cmake_path(RELATIVE_PATH installed_data BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})
function(link_data program_folder)
  file(MAKE_DIRECTORY ${program_folder}/data)
  foreach(folder assets levels)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${program_folder}/data/${folder} SYMBOLIC)
  endforeach()
endfunction()
link_data(${PROJECT_BINARY_DIR})

add_subdirectory(src)

if(EMBERHOP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(EMBERHOP_TESTS OR EMBERHOP_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(EMBERHOP_BENCH)
  add_subdirectory(tests/bench)
endif()
