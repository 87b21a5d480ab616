find_package(benchmark REQUIRED)

add_library(parlor_bench_window STATIC window.cpp)
target_link_libraries(parlor_bench_window PUBLIC parlor_app benchmark::benchmark PRIVATE PkgConfig::X11)
foreach(part paint records)
  add_executable(parlor-bench-${part} ${part}.cpp)
  target_link_libraries(parlor-bench-${part} PRIVATE parlor_bench_window)
endforeach()

add_executable(parlor-bench-start start.cpp)
target_link_libraries(parlor-bench-start PRIVATE fmt::fmt PkgConfig::X11)

add_executable(parlor-train-mines mines_training.cpp)
target_link_libraries(parlor-train-mines PRIVATE parlor_mines_coach)

add_executable(parlor-bench-mines mines.cpp)
target_link_libraries(parlor-bench-mines PRIVATE parlor_mines_words)

add_executable(parlor-bench-mice mice.cpp)
target_link_libraries(parlor-bench-mice PRIVATE parlor_mice_words)
add_executable(parlor-bench-code code.cpp)
target_link_libraries(parlor-bench-code PRIVATE parlor_code_coach)
