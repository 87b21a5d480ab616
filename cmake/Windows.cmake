# What every program for Windows needs. Link parlor_windows_resources into each.
enable_language(RC)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC takes the stack to be aligned for AVX, which on Windows it is not.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj,-muse-unaligned-vector-move>)
endif()
add_link_options(LINKER:--stack,8388608) # As on Linux. The searches recurse.

configure_file(packaging/windows/parlor.rc.in parlor.rc @ONLY)
add_library(parlor_windows_resources INTERFACE)
target_sources(parlor_windows_resources INTERFACE "${PROJECT_BINARY_DIR}/parlor.rc")
