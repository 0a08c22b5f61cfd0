cmake_minimum_required(VERSION 3.22)
project(riffle VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Says exactly how mixed a deck of cards is")

option(RIFFLE_BUILD_TOOL "Build the command-line tool (needs CLI11)" ${PROJECT_IS_TOP_LEVEL})
option(RIFFLE_INSTALL "Add the rules that install and package" ${PROJECT_IS_TOP_LEVEL})
option(RIFFLE_STATIC_RUNTIME "Link the C++ runtime into the tool, which then starts sooner" ON)
option(RIFFLE_BUILD_TESTS "Build the tests (needs Google Test and RapidCheck)" OFF)
option(RIFFLE_BUILD_BENCHMARKS "Build the benchmarks (needs FLINT)" OFF)
option(RIFFLE_BUILD_PYTHON "Build the Python module, as pip does (needs nanobind)" OFF)
option(RIFFLE_WERROR "Treat warnings as errors" OFF)
option(RIFFLE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(RIFFLE_UNITY "Compile each group of folders as one unit, after a precompiled header" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(RiffleTarget)
include(RiffleDependencies)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS src/cli/*.cpp)
file(GLOB_RECURSE publisher_sources CONFIGURE_DEPENDS src/publish/*.cpp)
list(REMOVE_ITEM library_sources ${tool_sources} ${publisher_sources}
                 "${PROJECT_SOURCE_DIR}/src/python/binding.cpp")

add_library(riffle STATIC ${library_sources})
add_library(riffle::riffle ALIAS riffle)
riffle_configure_target(riffle)
target_compile_features(riffle PUBLIC cxx_std_20)
target_include_directories(riffle PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                         "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(riffle PUBLIC Boost::headers riffle::gmp
                             PRIVATE riffle::mpfi riffle::mpfr riffle::nlopt riffle::utf8proc
                                     fmt::fmt Threads::Threads)
set_target_properties(riffle PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(riffle PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_compile_definitions(riffle PRIVATE RIFFLE_VERSION="${PROJECT_VERSION}")
riffle_precompile(riffle src/base/strict_floating_point.hpp)

if(RIFFLE_BUILD_TOOL)
  find_package(CLI11 2.1 REQUIRED)
  list(FILTER tool_sources EXCLUDE REGEX "/src/cli/(main[.]cpp|runtime/[^/]*)$")
  add_library(riffle_cli STATIC ${tool_sources})
  riffle_configure_target(riffle_cli)
  target_link_libraries(riffle_cli PUBLIC riffle fmt::fmt PRIVATE CLI11::CLI11)

  add_executable(riffle_tool src/cli/main.cpp)
  riffle_configure_target(riffle_tool)
  target_link_libraries(riffle_tool PRIVATE riffle_cli)
  set_target_properties(riffle_tool PROPERTIES OUTPUT_NAME riffle)
  riffle_link_runtime_statically(riffle_tool)
  include(RiffleTables)
elseif(RIFFLE_BUILD_TESTS OR RIFFLE_BUILD_BENCHMARKS)
  message(FATAL_ERROR "The tests and benchmarks run the tool: set RIFFLE_BUILD_TOOL=ON")
endif()

if(RIFFLE_BUILD_PYTHON)
  add_subdirectory(src/python)
endif()
if(RIFFLE_INSTALL)
  include(RiffleInstall)
endif()

include(RiffleFuzz)

if(RIFFLE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(RIFFLE_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
