pkg_check_modules(PIXMAN REQUIRED IMPORTED_TARGET pixman-1)
get_property(modules GLOBAL PROPERTY modules)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(bench ${sources} ../support/course.c ../support/reference.c)
target_include_directories(bench PRIVATE ..)
target_link_libraries(bench ${modules} sdl PkgConfig::PIXMAN)
