# The deals, the physics and the solvers' results, compiled for the browser. Node.js runs them.
find_package(GTest REQUIRED)
add_executable(parlor-golden-tests EXCLUDE_FROM_ALL ../games/golden_test.cpp ../games/signature_test.cpp
               ../games/kernels_test.cpp ../support/levels.cpp ../support/files.cpp ../support/kernel_trials.cpp
               ../support/plain_bubble_kernels.cpp ../support/plain_code_kernels.cpp)
target_include_directories(parlor-golden-tests PRIVATE ..)
target_compile_definitions(parlor-golden-tests PRIVATE PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(parlor-golden-tests PRIVATE parlor_mines_play parlor_bubbles_play parlor_code_play parlor_mice_play
                      GTest::gmock_main embind)
target_link_options(parlor-golden-tests PRIVATE -O1 -sNODERAWFS -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sINITIAL_MEMORY=1GB -sSTACK_SIZE=4MB
                    -sDEFAULT_PTHREAD_STACK_SIZE=2MB)
set_target_properties(parlor-golden-tests PROPERTIES SUFFIX .cjs)
