cmake_minimum_required(VERSION 3.22)
project(Parlor VERSION 0.1.0 LANGUAGES CXX)

option(PARLOR_TESTS "Build the tests" OFF)
option(PARLOR_BENCHMARKS "Build the benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers)
add_link_options(LINKER:--as-needed)

find_program(CCACHE ccache)
if(CCACHE)
  # These settings let two checkouts share results, precompiled headers included.
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
      "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${CCACHE}")
endif()

include(GNUInstallDirs)
include(cmake/Libraries.cmake)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CLI11 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg DBus)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(SDL2 REQUIRED sdl2)
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)
pkg_check_modules(XKB REQUIRED IMPORTED_TARGET xkbcommon)

add_subdirectory(src)
add_subdirectory(po)
if(PARLOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PARLOR_BENCHMARKS)
  add_subdirectory(bench)
endif()

include(cmake/Install.cmake)
