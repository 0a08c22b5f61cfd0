# Sampling takes a minute or two, so only the stage `tables` of .ci/run checks every file.
add_test(NAME Tables.SlowAreNotStale
         COMMAND sh "${CMAKE_CURRENT_LIST_DIR}/check_fresh.sh" "${PROJECT_BINARY_DIR}"
                 "${PROJECT_SOURCE_DIR}" --unsampled)
