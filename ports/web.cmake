# The toolchain file for the browser: Debian's Emscripten, and the libraries that ports/toolchain has built.
list(APPEND CMAKE_FIND_ROOT_PATH /opt/parlor/web)
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
# All that is linked together must agree on these.
set(CMAKE_C_FLAGS_INIT "-pthread -fwasm-exceptions -msimd128")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
