# Builds the art, the sound, the fonts and the icons into the program, so that it needs no other file.

file(GLOB_RECURSE own_assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*.svg" "${PROJECT_SOURCE_DIR}/assets/*.score")
list(FILTER own_assets EXCLUDE REGEX "/assets/tiled/[^/]*$") # Only Tiled shows these.
qt_add_resources(parlor_ui own PREFIX / BASE "${PROJECT_SOURCE_DIR}/assets" FILES ${own_assets})

# parlor_borrow(PACKAGE PREFIX folder FOLDERS dir... FILES name...)
# Takes files from a system package, with its licence. Parlor builds without them: text then uses the
# system's font, and buttons show words.
function(parlor_borrow package)
  cmake_parse_arguments(ARG "" "PREFIX" "FOLDERS;FILES" ${ARGN})
  list(GET ARG_FILES 0 first)
  find_path(PARLOR_${package}_DIR "${first}" PATHS /usr/share /usr/local/share PATH_SUFFIXES ${ARG_FOLDERS}
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  set(folder "${PARLOR_${package}_DIR}")
  if(NOT folder)
    message(WARNING "${package} was not found, so Parlor is built without it.")
    return()
  endif()
  list(TRANSFORM ARG_FILES PREPEND "${folder}/")
  string(MAKE_C_IDENTIFIER "${package}" name)
  qt_add_resources(parlor_ui ${name} PREFIX "/${ARG_PREFIX}" BASE "${folder}" FILES ${ARG_FILES} OPTIONS --no-compress)
  install(FILES "/usr/share/doc/${package}/copyright" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/parlor"
          RENAME "${package}.copyright" OPTIONAL)
endfunction()

parlor_borrow(fonts-inter PREFIX fonts/Inter FOLDERS fonts/opentype/inter fonts/inter fonts/OTF
              FILES Inter-Regular.otf Inter-SemiBold.otf Inter-Bold.otf)
parlor_borrow(fonts-dseg PREFIX fonts/DSEG7 FOLDERS fonts/truetype/dseg fonts/dseg fonts/TTF
              FILES DSEG7Classic-Bold.ttf)
parlor_borrow(bootstrap-icons PREFIX icons FOLDERS bootstrap-icons/svg
              FILES arrow-90deg-left.svg arrow-90deg-right.svg skip-end-fill.svg skip-start-fill.svg chevron-right.svg
                    arrow-clockwise.svg backspace.svg box-arrow-left.svg chevron-down.svg chevron-left.svg eraser.svg
                    lock-fill.svg pause-fill.svg play-fill.svg sliders.svg trophy.svg volume-mute.svg volume-up.svg
                    lightbulb.svg pencil.svg square.svg paint-bucket.svg bounding-box.svg plus-lg.svg percent.svg x-lg.svg
                    grid-3x3-gap.svg puzzle.svg clipboard.svg flag-fill.svg list.svg three-dots.svg house.svg mortarboard.svg
                    calendar3.svg arrows-move.svg
                    caret-left-fill.svg caret-right-fill.svg caret-up-fill.svg caret-down-fill.svg)
