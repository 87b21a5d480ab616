# parlor_find(NAME HEADER file)
# Makes the target lib::NAME, for a library that does not tell CMake of itself on every system.
function(parlor_find name)
  cmake_parse_arguments(ARG "" "HEADER" "" ${ARGN})
  find_library(${name}_LIBRARY ${name} REQUIRED)
  find_path(${name}_INCLUDE_DIR "${ARG_HEADER}" REQUIRED)
  add_library(lib::${name} UNKNOWN IMPORTED)
  set_target_properties(lib::${name} PROPERTIES IMPORTED_LOCATION "${${name}_LIBRARY}"
                        INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endfunction()

# parlor_library(FOLDER [QT] [PUBLIC lib...] [PRIVATE lib...])
# Makes a library of every source in FOLDER but main.cpp: games/mines/rules becomes parlor_mines_rules.
# Its links say whom it may know. QT gives it the precompiled Qt headers.
function(parlor_library folder)
  cmake_parse_arguments(ARG "QT" "" "PUBLIC;PRIVATE" ${ARGN})
  string(REPLACE "games/" "" name "${folder}")
  string(REPLACE "/" "_" name "parlor_${name}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  file(GLOB system_sources "${PROJECT_SOURCE_DIR}/src/${folder}/system/*/*.cpp")
  list(JOIN PARLOR_SYSTEMS "|" systems)
  list(FILTER system_sources EXCLUDE REGEX "/system/(${systems})/[^/]*$")
  list(REMOVE_ITEM sources ${system_sources})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  parlor_compile_by_folder(${name} ${sources})
  if(ARG_QT)
    target_precompile_headers(${name} REUSE_FROM parlor_ui)
  endif()
endfunction()

# parlor_compile_by_folder(TARGET SOURCE...)
# Compiles each folder's sources as one unit, since headers take most of a small file's time. A source with
# flags of its own stays apart, and so do those under a folder named system, whose headers define many macros.
function(parlor_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PARLOR_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    if(NOT source MATCHES "/(core|ui)/system/")
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endif()
  endforeach()
endfunction()

# parlor_embed_text(TARGET FILE)
# Lets TARGET's sources write `#include "NAME.inc"` for FILE's content as a string literal, where
# there is no Qt to hold resources.
function(parlor_embed_text target file)
  get_filename_component(name "${file}" NAME)
  file(READ "${file}" content)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/${name}.inc" CONTENT "R\"text(@content@)text\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  target_include_directories(${target} PRIVATE "${PROJECT_BINARY_DIR}/embedded")
endfunction()

# parlor_embed_bytes(TARGET FILE)
# The same for a file that is no text. The literal may hold zeros, so take its length from its size.
function(parlor_embed_bytes target file)
  get_filename_component(name "${file}" NAME)
  file(READ "${file}" digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" content "${digits}")
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/${name}.inc" CONTENT "\"@content@\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  target_include_directories(${target} PRIVATE "${PROJECT_BINARY_DIR}/embedded")
endfunction()

# parlor_use_highway(TARGET SOURCE)
# For a SOURCE that includes itself once for each instruction set. The program picks one as it runs.
function(parlor_use_highway target source)
  target_link_libraries(${target} PUBLIC hwy::hwy)
  # Vectors of unknown size cannot be members of a class. SSE4 and the sets after AVX-512 would only add time to
  # the build.
  set(unused "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV|HWY_SSE4|(HWY_AVX3-1)")
  # Highway distrusts its emulated vectors under GCC 12.2, for a multiplication that Parlor does not use.
  target_compile_definitions(${target} PUBLIC HWY_BROKEN_EMU128=0)
  # Windows' resource compiler would pass the bars to a shell.
  target_compile_definitions(${target} PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:HWY_DISABLED_TARGETS=(${unused})>")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
