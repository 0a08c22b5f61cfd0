# Finds what the library links to. The installed package reads this file too.
find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED)

function(riffle_find_library name header package)
  if(TARGET riffle::${name})
    return()
  endif()
  find_path(RIFFLE_${name}_INCLUDE_DIR ${header})
  find_library(RIFFLE_${name}_LIBRARY ${name})
  if(NOT RIFFLE_${name}_INCLUDE_DIR OR NOT RIFFLE_${name}_LIBRARY)
    message(FATAL_ERROR "riffle needs ${name}; on Debian, install ${package}")
  endif()
  add_library(riffle::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(riffle::${name} PROPERTIES
    IMPORTED_LOCATION "${RIFFLE_${name}_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${RIFFLE_${name}_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES "${ARGN}")
endfunction()

riffle_find_library(gmp gmp.h libgmp-dev)
riffle_find_library(mpfr mpfr.h libmpfr-dev riffle::gmp)
riffle_find_library(mpfi mpfi.h libmpfi-dev riffle::mpfr)
riffle_find_library(nlopt nlopt.h libnlopt-dev)
riffle_find_library(utf8proc utf8proc.h libutf8proc-dev)
