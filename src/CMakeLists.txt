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

# Editors' maps need these. Built without one, the game names it when a map calls for it.
function(optional_library module name package)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${name} IMPORTED_TARGET GLOBAL ${package})
  endif()
  if(${name}_FOUND)
    target_link_libraries(${module} PRIVATE PkgConfig::${name})
  endif()
  target_compile_definitions(${module} PRIVATE HAVE_${name}=$<BOOL:${${name}_FOUND}>)
endfunction()
optional_library(level EXPAT expat)
optional_library(level CJSON libcjson)
optional_library(level ZLIB zlib)
optional_library(level ZSTD libzstd)
optional_library(level PNG libpng)

module(sim level)
module(solver sim)
module(camera sim)
module(gfx base)
# Packing a rectangle into a vector just after writing its fields stalls the processor.
target_compile_options(gfx PRIVATE -fno-tree-slp-vectorize)
module(audio base)

module(platform gfx audio)
target_link_libraries(platform PRIVATE sdl)
target_compile_definitions(platform PRIVATE INSTALLED_DATA="${installed_data}")
optional_library(platform PNG libpng) # Saves pictures faster.
module(view camera solver platform)
module(store sim platform)
module(screens view store)

module(cli screens)
target_compile_definitions(cli PRIVATE EMBERHOP_VERSION="${PROJECT_VERSION}")

add_executable(emberhop main.c)
target_link_libraries(emberhop cli)
add_subdirectory(package)
