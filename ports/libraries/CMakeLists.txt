# Builds the libraries whose own builds cannot cross-compile with CMake. SOURCES holds their source packages.
cmake_minimum_required(VERSION 3.22)
project(Libraries LANGUAGES C)

add_library(sqlite3 "${SOURCES}/amalgamation/sqlite3.c")
target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION)

list(APPEND zlib adler32 compress crc32 deflate infback inffast inflate inftrees trees uncompr zutil)
list(TRANSFORM zlib REPLACE ".+" "${SOURCES}/zlib/\\0.c")
add_library(z ${zlib})

file(WRITE "${PROJECT_BINARY_DIR}/config.h" "")
add_library(md "${SOURCES}/libmd/src/sha1.c")
target_include_directories(md PRIVATE "${PROJECT_BINARY_DIR}" "${SOURCES}/libmd/include")

install(TARGETS sqlite3 z md)
install(FILES "${SOURCES}/amalgamation/sqlite3.h" "${SOURCES}/zlib/zlib.h" "${SOURCES}/zlib/zconf.h"
              "${SOURCES}/libmd/include/sha1.h" TYPE INCLUDE)
