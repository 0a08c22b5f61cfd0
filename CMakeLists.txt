cmake_minimum_required(VERSION 3.22)
project(riffle VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Says exactly how mixed a deck of cards is")

option(RIFFLE_BUILD_TESTS "Build the tests (needs Google Test and RapidCheck)" OFF)
option(RIFFLE_BUILD_BENCHMARKS "Build the benchmarks (needs FLINT)" OFF)
option(RIFFLE_WERROR "Treat warnings as errors" OFF)
option(RIFFLE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(RIFFLE_UNITY "Compile each folder as one unit, which is several times faster" ON)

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
list(REMOVE_ITEM library_sources ${tool_sources} ${publisher_sources} "")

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
target_compile_definitions(riffle PRIVATE RIFFLE_VERSION="${PROJECT_VERSION}")

if(tool_sources)
  file(GLOB command_files CONFIGURE_DEPENDS src/cli/commands/*.cpp)
  list(TRANSFORM command_files REPLACE ".*/(.*)\\.cpp" "RIFFLE_COMMAND(\\1_command)")
  list(JOIN command_files "\n" command_list)
  file(CONFIGURE OUTPUT generated/commands.inc CONTENT "${command_list}\n")
  add_executable(riffle_tool ${tool_sources})
  riffle_configure_target(riffle_tool)
  target_include_directories(riffle_tool PRIVATE "${PROJECT_BINARY_DIR}/generated")
  target_link_libraries(riffle_tool PRIVATE riffle fmt::fmt)
  set_target_properties(riffle_tool PROPERTIES OUTPUT_NAME riffle)
endif()

include(RiffleInstall OPTIONAL)
include(RiffleTables OPTIONAL)
include(RiffleFuzz OPTIONAL)

if(RIFFLE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(RIFFLE_BUILD_BENCHMARKS AND EXISTS "${PROJECT_SOURCE_DIR}/bench/CMakeLists.txt")
  add_subdirectory(bench)
endif()
