cmake_minimum_required(VERSION 3.18)
project(emberhop VERSION 1.0.0 DESCRIPTION "A platformer about an ember at dusk" LANGUAGES C)

option(EMBERHOP_TESTS "Build the tests (needs cmocka)" OFF)
option(EMBERHOP_BENCH "Build the benchmarks (needs pixman)" OFF)
option(EMBERHOP_FUZZ "Build for libFuzzer (needs clang)" OFF)
option(EMBERHOP_STRICT "Treat warnings as errors" OFF)
option(EMBERHOP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_definitions(_XOPEN_SOURCE=700)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef
  -Wstrict-prototypes -Wmissing-prototypes -Wvla
  -ffp-contract=off) # The camera's figures are the same with and without fused multiply-add.
if(EMBERHOP_STRICT)
  add_compile_options(-Werror)
endif()
if(EMBERHOP_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
  add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

# SDL2_image has had a CMake package only since 2.6, so it is looked up as a plain library.
find_package(SDL2 REQUIRED)
find_library(SDL2_IMAGE_LIBRARY SDL2_image REQUIRED)
find_path(SDL2_IMAGE_INCLUDE SDL_image.h PATH_SUFFIXES SDL2 REQUIRED)
add_library(sdl INTERFACE)
target_include_directories(sdl SYSTEM INTERFACE ${SDL2_INCLUDE_DIRS} ${SDL2_IMAGE_INCLUDE})
target_link_libraries(sdl INTERFACE ${SDL2_LIBRARIES} ${SDL2_IMAGE_LIBRARY})

find_package(PkgConfig QUIET) # Only for what is optional: map formats, tests and benchmarks.

# The game looks for its data beside itself: in data/ in a build tree, else where it is installed.
include(GNUInstallDirs)
file(RELATIVE_PATH installed_data
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/emberhop)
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
