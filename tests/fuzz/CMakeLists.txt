get_property(modules GLOBAL PROPERTY modules)

# The tests build the targets too, and feed them the seeds.
add_library(fuzz-targets STATIC targets.c fuzzer.c)
target_include_directories(fuzz-targets PUBLIC ..)
target_link_libraries(fuzz-targets PUBLIC ${modules})
if(EMBERHOP_TESTS)
  target_link_libraries(fuzz-seeds fuzz-targets)
endif()

if(EMBERHOP_FUZZ)
  # Only the modules that parse guide the search. The rest is still checked by the sanitizers.
  foreach(guide base level sim audio store)
    target_compile_options(${guide} PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(${guide} INTERFACE -fsanitize=fuzzer-no-link)
  endforeach()
  add_executable(fuzzer fuzzer.c)
  target_link_libraries(fuzzer fuzz-targets -fsanitize=fuzzer)
endif()
