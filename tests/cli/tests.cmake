# Loading either library doubles the time to start. If this fails, the tool needs one more of fmt's
# functions: name it in src/cli/runtime/embedded_fmt.cpp.
get_target_property(tool_link_options riffle_tool LINK_OPTIONS)
if("-static-libstdc++" IN_LIST tool_link_options AND fmt_VERSION VERSION_LESS 10)
  add_test(NAME Tool.LoadsNeitherTheSharedRuntimeNorFmt
           COMMAND "${CMAKE_OBJDUMP}" -p $<TARGET_FILE:riffle_tool>)
  set_tests_properties(Tool.LoadsNeitherTheSharedRuntimeNorFmt PROPERTIES
                       PASS_REGULAR_EXPRESSION "NEEDED +libc"
                       FAIL_REGULAR_EXPRESSION "NEEDED +lib(stdc[+][+]|fmt)")
endif()
