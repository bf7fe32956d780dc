# module(NAME USED...) makes a library of the folder NAME. Its include path holds only itself and
# the modules that it uses, so an include that points the wrong way does not compile.
function(module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  set(include ${PROJECT_BINARY_DIR}/modules/${name})
  file(MAKE_DIRECTORY ${include})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${include}/${name} SYMBOLIC)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${include})
  target_link_libraries(${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY modules ${name})
endfunction()

module(base m)
module(level base)
module(sim level)
module(camera sim)
module(gfx base)
module(audio base)

module(platform gfx audio)
target_link_libraries(platform PRIVATE sdl)
target_compile_definitions(platform PRIVATE INSTALLED_DATA="${installed_data}")
module(store sim platform)
