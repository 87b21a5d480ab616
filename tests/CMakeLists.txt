find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests of ui, app and the views need Qt, and go in a program of their own.
file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.cpp)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "(^|/)posix/|^end_to_end/")
else()
  list(FILTER sources EXCLUDE REGEX "(^|/)windows/")
endif()
set(needs_qt "^(ui|app)/|/view/|^support/window[._]")
set(window_sources ${sources})
list(FILTER window_sources INCLUDE REGEX "${needs_qt}")
set(plain_sources ${sources})
list(FILTER plain_sources EXCLUDE REGEX "${needs_qt}|^support/|^fuzz/main")
set(support_sources ${sources})
list(FILTER support_sources INCLUDE REGEX "^support/")
list(FILTER support_sources EXCLUDE REGEX "${needs_qt}")

# Tests need no speed of their own, and compile in half the time without optimising.
add_library(parlor_test_support STATIC ${support_sources})
target_include_directories(parlor_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(parlor_test_support PUBLIC parlor_cli parlor_store parlor_audio GTest::gmock)
target_compile_definitions(parlor_test_support PUBLIC PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PARLOR_BINARY_DIR="${PROJECT_BINARY_DIR}")

add_executable(parlor-tests ${plain_sources})
target_compile_options(parlor-tests PRIVATE -O0)
target_link_libraries(parlor-tests PRIVATE parlor_test_support GTest::gmock_main rapidcheck SQLiteCpp
                      ZLIB::ZLIB lib::zstd)
target_precompile_headers(parlor-tests PRIVATE <gmock/gmock.h> <fmt/core.h> <filesystem>)
add_dependencies(parlor-tests parlor parlor-cli)
gtest_discover_tests(parlor-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
if(WIN32)
  target_link_libraries(parlor-tests PRIVATE parlor_windows_resources)
  # The folder bin is what players get.
  set_target_properties(parlor-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ATSPI REQUIRED IMPORTED_TARGET atspi-2 gobject-2.0)
target_link_libraries(parlor-tests PRIVATE PkgConfig::ATSPI)
add_dependencies(parlor-tests manual)

add_executable(parlor-window-tests ${window_sources})
target_compile_options(parlor-window-tests PRIVATE -O0)
target_link_libraries(parlor-window-tests PRIVATE parlor_test_support parlor_app Qt6::Test ${CMAKE_DL_LIBS})
target_include_directories(parlor-window-tests SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
target_precompile_headers(parlor-window-tests PRIVATE <gmock/gmock.h> <fmt/core.h> <filesystem> <QApplication>
                          <QLabel> <QMainWindow> <QPainter> <QPushButton> <QTest>)
gtest_discover_tests(parlor-window-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

# Only Clang can link the fuzzer, but its entry points are compiled and linted with the rest.
add_library(parlor_fuzz_entry OBJECT fuzz/main.cpp)
target_link_libraries(parlor_fuzz_entry PRIVATE parlor_test_support)
