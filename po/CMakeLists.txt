# `cmake --build build/release --target pot` gathers every translatable text in build/release/parlor.pot.
find_program(XGETTEXT xgettext)
if(XGETTEXT)
  file(GLOB_RECURSE sources RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
       "${PROJECT_SOURCE_DIR}/src/*.cpp" "${PROJECT_SOURCE_DIR}/src/*.h")
  add_custom_target(pot
    COMMAND "${XGETTEXT}" --language=C++ --from-code=UTF-8 --package-name=Parlor
            --keyword=say --keyword=qsay --keyword=sayCount:1,2 --keyword=toSay
            "--output=${PROJECT_BINARY_DIR}/parlor.pot" ${sources}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
endif()
