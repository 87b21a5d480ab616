add_executable(parlor-fuzz main.cpp seeds.cpp targets.cpp ../support/files.cpp ../games/mines/formats/writers.cpp)
target_include_directories(parlor-fuzz PRIVATE ..)
target_compile_definitions(parlor-fuzz PRIVATE PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(parlor-fuzz PRIVATE parlor_store parlor_mines_play parlor_bubbles_play parlor_code_play
                      parlor_mice_play)
target_link_options(parlor-fuzz PRIVATE -fsanitize=fuzzer)
