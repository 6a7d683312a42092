# cmake -DCORE=folder -DOUT=file -P one_header.cmake
# Writes core/spindrift.h with all that it includes of core/, so that the library has one header.

cmake_policy(VERSION 3.22)

function(inline header)
  get_property(done GLOBAL PROPERTY inlined)
  if(header IN_LIST done)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY inlined ${header})
  file(READ ${CORE}/${header} text)
  string(REGEX MATCHALL "#include \"core/[^\"]+" includes "${text}")
  list(TRANSFORM includes REPLACE ".*\"core/" "")
  foreach(included IN LISTS includes)
    inline(${included})
  endforeach()
  string(REGEX MATCHALL "#include <[^>]+>" libraries "${text}")
  set_property(GLOBAL APPEND PROPERTY libraries ${libraries})
  string(REGEX REPLACE "#pragma once\n+|#include [^\n]+\n+| *//[<>][^\n]*\n" "" text "${text}")
  set_property(GLOBAL APPEND_STRING PROPERTY body "\n${text}")
endfunction()

inline(spindrift.h)
get_property(body GLOBAL PROPERTY body)
get_property(libraries GLOBAL PROPERTY libraries)
list(REMOVE_DUPLICATES libraries)
list(SORT libraries)
list(JOIN libraries "\n" libraries)

# A program may have its own TRACE.
file(WRITE ${OUT} "// Spindrift::core, under the MIT licence. Generated from core/spindrift.h.\n#pragma once\n\n${libraries}\n\n"
     "#pragma push_macro(\"TRACE\")\n#undef TRACE\n${body}\n#undef TRACEABLE\n#undef TRACE\n#pragma pop_macro(\"TRACE\")\n")
