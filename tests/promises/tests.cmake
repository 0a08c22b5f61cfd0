# What each release promised. Add a folder or a case; never change what one expects.
file(GLOB releases CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/release-*")
foreach(release IN LISTS releases)
  get_filename_component(name "${release}" NAME)
  add_test(NAME Promises.${name}
           COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_LIST_DIR}/commands_test.py"
                   "${release}" $<TARGET_FILE_DIR:riffle_tool>)
endforeach()
