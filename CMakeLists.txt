cmake_minimum_required(VERSION 3.18)
project(emberhop VERSION 1.0.0 DESCRIPTION "A platformer about an ember at dusk" LANGUAGES C)

option(EMBERHOP_TESTS "Build the tests (needs cmocka)" OFF)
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

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_image)

add_subdirectory(src)

if(EMBERHOP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
