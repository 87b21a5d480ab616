find_package(benchmark REQUIRED)

add_executable(parlor-bench-paint paint.cpp)
target_link_libraries(parlor-bench-paint PRIVATE parlor_app benchmark::benchmark PkgConfig::X11)

add_executable(parlor-bench-start start.cpp)
target_link_libraries(parlor-bench-start PRIVATE fmt::fmt PkgConfig::X11)
