add_executable(parlor-bench-hints hints.cpp)
target_link_libraries(parlor-bench-hints PRIVATE parlor_mines_coach parlor_bubbles_coach parlor_code_coach parlor_mice_words)
add_executable(parlor-bench-kernels kernels.cpp ../tests/support/kernel_trials.cpp
               ../tests/support/plain_bubble_kernels.cpp ../tests/support/plain_code_kernels.cpp)
target_include_directories(parlor-bench-kernels PRIVATE ../tests)
target_compile_options(parlor-bench-kernels PRIVATE -O3)
target_link_libraries(parlor-bench-kernels PRIVATE parlor_bubbles_coach parlor_code_coach)
if(EMSCRIPTEN)
  # Or the compiler would make vectors of the plain code.
  target_compile_options(parlor-bench-kernels PRIVATE -fno-vectorize -fno-slp-vectorize)
  foreach(program parlor-bench-hints parlor-bench-kernels)
    set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL ON)
    target_link_libraries(${program} PRIVATE embind)
    target_link_options(${program} PRIVATE ${PARLOR_WEB_MEMORY} -sPROXY_TO_PTHREAD -sPTHREAD_POOL_SIZE=6)
  endforeach()
  return()
endif()

find_package(benchmark REQUIRED)

add_library(parlor_bench_window STATIC window.cpp)
target_link_libraries(parlor_bench_window PUBLIC parlor_app benchmark::benchmark PRIVATE X11::X11)
target_include_directories(parlor_bench_window PUBLIC ../tests)
foreach(part paint records saving)
  add_executable(parlor-bench-${part} ${part}.cpp)
  target_link_libraries(parlor-bench-${part} PRIVATE parlor_bench_window)
endforeach()

add_executable(parlor-bench-start start.cpp)
target_link_libraries(parlor-bench-start PRIVATE fmt::fmt X11::X11)

add_executable(parlor-train-mines mines_training.cpp mines_fitter.cpp mines_pupil.cpp)
target_link_libraries(parlor-train-mines PRIVATE parlor_mines_coach)
target_compile_options(parlor-train-mines PRIVATE -O3 -ffast-math -march=native)

add_library(parlor_bench_files STATIC ../tests/support/files.cpp ../tests/games/mines/formats/writers.cpp)
target_include_directories(parlor_bench_files PUBLIC ../tests)
target_compile_definitions(parlor_bench_files PUBLIC PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PARLOR_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(parlor_bench_files PUBLIC parlor_mines_formats)

add_executable(parlor-bench-mines mines.cpp)
target_link_libraries(parlor-bench-mines PRIVATE parlor_mines_play parlor_bench_files)

add_executable(parlor-bench-mice mice.cpp)
target_link_libraries(parlor-bench-mice PRIVATE parlor_mice_words)
add_executable(parlor-bench-code code.cpp)
target_link_libraries(parlor-bench-code PRIVATE parlor_code_play)

add_executable(parlor-bench-bubbles bubbles.cpp)
target_link_libraries(parlor-bench-bubbles PRIVATE parlor_bubbles_words)
add_executable(parlor-train-bubbles bubbles_training.cpp)
target_link_libraries(parlor-train-bubbles PRIVATE parlor_bubbles_coach)
target_compile_options(parlor-train-bubbles PRIVATE -O3 -ffast-math)
add_executable(parlor-make-puzzles bubbles_puzzles.cpp)
target_link_libraries(parlor-make-puzzles PRIVATE parlor_bubbles_coach)
add_executable(parlor-make-code-puzzles code_puzzles.cpp)
target_link_libraries(parlor-make-code-puzzles PRIVATE parlor_code_coach)

add_executable(parlor-bench-random-input random_input.cpp)
target_link_libraries(parlor-bench-random-input PRIVATE parlor_app X11::X11 X11::Xtst)

add_executable(parlor-bench-limits limits.cpp ../tests/limits/oversize.cpp ../tests/support/process.cpp
               ../tests/support/posix/process.cpp)
target_link_libraries(parlor-bench-limits PRIVATE parlor_bench_files parlor_mice_formats)
