# Run by CPack on the staged files. Under /usr, Debian's zsh looks in vendor-completions alone.
set(zsh "${CPACK_TEMPORARY_DIRECTORY}/usr/share/zsh")
if(CPACK_GENERATOR STREQUAL "DEB" AND EXISTS "${zsh}/site-functions")
  file(RENAME "${zsh}/site-functions" "${zsh}/vendor-completions")
endif()
