# The target `tables` rewrites tables/. The program behind it is built only for that and for tests.
add_executable(riffle_publish ${publisher_sources})
riffle_configure_target(riffle_publish)
target_link_libraries(riffle_publish PRIVATE riffle_cli riffle fmt::fmt)
if(NOT RIFFLE_BUILD_TESTS)
  set_target_properties(riffle_publish PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(tables
    COMMAND riffle_publish "${PROJECT_SOURCE_DIR}/src/publish" "${PROJECT_SOURCE_DIR}/tables"
    COMMENT "Writing tables/" VERBATIM)
endif()
