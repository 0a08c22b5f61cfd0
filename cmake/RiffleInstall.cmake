include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/riffle")
install(TARGETS riffle EXPORT riffleTargets)
install(DIRECTORY include/riffle TYPE INCLUDE)
install(EXPORT riffleTargets NAMESPACE riffle:: DESTINATION "${package_folder}")
write_basic_package_version_file(riffleConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/riffleConfig.cmake cmake/RiffleDependencies.cmake
              "${PROJECT_BINARY_DIR}/riffleConfigVersion.cmake" DESTINATION "${package_folder}")
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC)

# Installs what `riffle help OPTION...` writes.
function(riffle_install_help name folder)
  set(file "${PROJECT_BINARY_DIR}/help/${name}")
  add_custom_command(TARGET riffle_tool POST_BUILD BYPRODUCTS "${file}" VERBATIM
                     COMMAND riffle_tool help ${ARGN} --output "${file}")
  install(FILES "${file}" DESTINATION "${folder}")
endfunction()

if(RIFFLE_BUILD_TOOL)
  install(TARGETS riffle_tool)
endif()
if(RIFFLE_BUILD_TOOL AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/help")
  set(data "${CMAKE_INSTALL_DATADIR}")
  riffle_install_help(riffle.1 "${CMAKE_INSTALL_MANDIR}/man1" --manual)
  riffle_install_help(riffle "${data}/bash-completion/completions" --completions bash)
  riffle_install_help(riffle.fish "${data}/fish/vendor_completions.d" --completions fish)
  riffle_install_help(_riffle "${data}/zsh/site-functions" --completions zsh)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_VENDOR "The riffle project")
  set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
  string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "/build[^/]*/")
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/DebianLayout.cmake")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # Only a program built against the library needs these.
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
      "libboost-dev, libfmt-dev, libgmp-dev, libmpfi-dev, libmpfr-dev, libnlopt-dev, libutf8proc-dev")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "A command-line tool and C++ library that says how many shuffles a deck needs,
simulates ways of shuffling, and tests logs of shuffled decks.")
  include(CPack)
endif()
