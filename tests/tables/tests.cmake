add_test(NAME Tables.SlowAreNotStale
         COMMAND sh "${CMAKE_CURRENT_LIST_DIR}/check_fresh.sh" $<TARGET_FILE:riffle_publish>
                 $<TARGET_FILE_DIR:riffle_tool> "${PROJECT_SOURCE_DIR}")
# It is the longest test, so it starts first.
set_tests_properties(Tables.SlowAreNotStale PROPERTIES COST 1000)
