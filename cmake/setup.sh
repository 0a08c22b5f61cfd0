#!/bin/sh
# On Debian: installs the packages that riffle needs, builds and installs it, and prints the classic
# table. Arguments go to CMake, as in -DCMAKE_INSTALL_PREFIX=/opt/riffle.
set -eu
cd "$(dirname "$0")/.."
. cmake/common.sh
trap return_build_folder EXIT

# Standard output is kept for the table.
{
  # shellcheck disable=SC2119 # The tool needs no further packages.
  install_packages
  cmake -S . -B "$build" "$@"
  cmake --build "$build" --target riffle_tool
  prefix=$(sed -n 's/^CMAKE_INSTALL_PREFIX:[A-Z]*=//p' "$build/CMakeCache.txt")
  if mkdir -p "$prefix" 2>/dev/null && [ -w "$prefix" ]; then
    cmake --install "$build" >/dev/null
  else
    as_root cmake --install "$build" >/dev/null
  fi
  printf '\nInstalled %s/bin/riffle. Next, try: riffle recommend commander\n\n' "$prefix"
} >&2
"$prefix/bin/riffle" table
