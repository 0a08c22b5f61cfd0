# A project that uses riffle, as installed or from the git repository at RIFFLE_URL. CI builds it.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(RIFFLE_URL)
  include(FetchContent)
  FetchContent_Declare(riffle GIT_REPOSITORY "${RIFFLE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(riffle)
else()
  find_package(riffle 1.0 REQUIRED)
endif()

add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE riffle::riffle)
