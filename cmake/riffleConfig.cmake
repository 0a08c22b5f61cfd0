# Read by find_package(riffle), which then offers the target riffle::riffle.
include("${CMAKE_CURRENT_LIST_DIR}/RiffleDependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/riffleTargets.cmake")
