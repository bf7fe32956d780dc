pkg_check_modules(PEERS REQUIRED IMPORTED_TARGET pixman-1 cmocka x11)
get_property(modules GLOBAL PROPERTY modules)

add_executable(empty-window empty/window.c)
target_link_libraries(empty-window SDL2::SDL2)

file(GLOB sources CONFIGURE_DEPENDS *.c rig/*.c tiles/*.c)
add_executable(bench ${sources}
  ../support/course.c ../support/program.c ../support/reference.c ../support/scratch.c)
target_include_directories(bench PRIVATE ..)
target_link_libraries(bench ${modules} sdl PkgConfig::PEERS)
target_compile_definitions(bench PRIVATE EMBERHOP_PROGRAM="$<TARGET_FILE:emberhop>"
  EMPTY_WINDOW_PROGRAM="$<TARGET_FILE:empty-window>")
add_dependencies(bench emberhop empty-window)
