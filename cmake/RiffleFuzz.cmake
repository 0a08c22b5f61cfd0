# libFuzzer programs for the parsers: fuzz_log, fuzz_deck_list and so on.
option(RIFFLE_BUILD_FUZZERS "Build the fuzzers (needs clang and RIFFLE_SANITIZE)" OFF)
if(NOT RIFFLE_BUILD_FUZZERS)
  return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang" OR NOT RIFFLE_SANITIZE)
  message(FATAL_ERROR "The fuzzers need -DCMAKE_CXX_COMPILER=clang++ and -DRIFFLE_SANITIZE=ON")
endif()

# Only the layers that the parsers stand on are built with coverage.
set(parser_sources ${library_sources})
list(FILTER parser_sources INCLUDE REGEX "/src/(base|number|deck|rising_sequences|law|logs|steps|routine)/")
add_library(fuzzed_parsers STATIC ${parser_sources} tests/fuzz/targets.cpp)
riffle_configure_target(fuzzed_parsers)
# Clang 14 cannot check function types in a coroutine that also has coverage.
target_compile_options(fuzzed_parsers PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize=function)
target_compile_definitions(fuzzed_parsers PRIVATE RIFFLE_VERSION="${PROJECT_VERSION}")
target_include_directories(fuzzed_parsers PUBLIC include tests)
target_link_libraries(fuzzed_parsers PUBLIC Boost::headers riffle::mpfi riffle::utf8proc fmt::fmt
                                            Threads::Threads)

foreach(parser IN ITEMS log deck_list routine number step_file)
  add_executable(fuzz_${parser} tests/fuzz/libfuzzer/entry.cpp)
  riffle_configure_target(fuzz_${parser})
  target_compile_definitions(fuzz_${parser} PRIVATE RIFFLE_FUZZ_TARGET="${parser}")
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${parser} PRIVATE fuzzed_parsers)
endforeach()
