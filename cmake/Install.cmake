# What `cmake --install` puts beside the two programs, and the Debian package that scripts/package makes of it.

set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(made "${PROJECT_BINARY_DIR}/packaging")
set(data "${CMAKE_INSTALL_DATADIR}")
string(TIMESTAMP release_date "%Y-%m-%d" UTC) # SOURCE_DATE_EPOCH fixes it.
if(PARLOR_HOMEPAGE)
  string(REPLACE "&" "&amp;" homepage_tag "<url type=\"homepage\">${PARLOR_HOMEPAGE}</url>")
  set(CPACK_DEBIAN_PACKAGE_HOMEPAGE "${PARLOR_HOMEPAGE}")
endif()
configure_file("${packaging}/parlor.metainfo.xml.in" "${made}/games.parlor.Parlor.metainfo.xml" @ONLY)
configure_file("${packaging}/parlor.6.in" "${made}/parlor.6" @ONLY)

add_custom_command(
  OUTPUT "${made}/parlor.6.gz" "${made}/parlor-cli.6.gz" "${made}/parlor-cli" "${made}/_parlor-cli" "${made}/parlor-cli.fish"
  COMMAND parlor-manual "${made}"
  COMMAND gzip -9 --no-name --keep --force "${made}/parlor.6" "${made}/parlor-cli.6"
  DEPENDS parlor-manual "${made}/parlor.6"
  COMMENT "Writing the man pages and completions"
  VERBATIM)
add_custom_target(manual ALL DEPENDS "${made}/parlor.6.gz")

install(TARGETS parlor parlor-cli)
install(FILES "${packaging}/parlor.desktop" DESTINATION "${data}/applications")
install(FILES "${PROJECT_SOURCE_DIR}/assets/art/parlor.svg" DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES "${made}/games.parlor.Parlor.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES "${packaging}/parlor-mime.xml" DESTINATION "${data}/mime/packages" RENAME parlor.xml)
install(FILES "${made}/parlor.6.gz" "${made}/parlor-cli.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES "${made}/parlor-cli" DESTINATION "${data}/bash-completion/completions")
install(FILES "${packaging}/completion/parlor.bash" DESTINATION "${data}/bash-completion/completions" RENAME parlor)
install(FILES "${made}/_parlor-cli" DESTINATION "${data}/zsh/vendor-completions")
install(FILES "${packaging}/completion/parlor.zsh" DESTINATION "${data}/zsh/vendor-completions" RENAME _parlor)
install(FILES "${made}/parlor-cli.fish" "${packaging}/completion/parlor.fish" DESTINATION "${data}/fish/vendor_completions.d")

# Debian's form: the licence's text, indented, with a dot for an empty line.
file(READ "${packaging}/copyright" copyright)
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licence)
string(REGEX MATCH "Permission.*[^\n]" licence "${licence}")
string(REPLACE "\n\n" "\n.\n" licence "${licence}")
string(REPLACE "\n" "\n " licence "${licence}")
file(CONFIGURE OUTPUT "${made}/copyright" CONTENT "@copyright@ @licence@\n" @ONLY)
install(FILES "${made}/copyright" DESTINATION "${data}/doc/parlor")
foreach(package libcli11-dev nlohmann-json3-dev)
  install(FILES "/usr/share/doc/${package}/copyright" DESTINATION "${data}/doc/parlor" RENAME "${package}.copyright" OPTIONAL)
endforeach()

find_program(RSVG_CONVERT rsvg-convert)
if(PARLOR_MAINTAINER)
  # Software centres want pixels too.
  foreach(side 48 64 128 256)
    execute_process(COMMAND "${RSVG_CONVERT}" --width ${side} --height ${side} --output "${made}/${side}.png"
                            "${PROJECT_SOURCE_DIR}/assets/art/parlor.svg" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${made}/${side}.png" DESTINATION "${data}/icons/hicolor/${side}x${side}/apps" RENAME parlor.png)
  endforeach()

  string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE "${made}/changelog"
       "parlor (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * Parlor ${PROJECT_VERSION}.\n\n -- ${PARLOR_MAINTAINER}  ${now}\n")
  execute_process(COMMAND gzip -9 --no-name --force "${made}/changelog" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${made}/changelog.gz" DESTINATION "${data}/doc/parlor")

  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME parlor)
  set(CPACK_PACKAGE_CONTACT "${PARLOR_MAINTAINER}")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four desktop games, each with a coach")
  set(CPACK_PACKAGE_DESCRIPTION "Minesweeper, Bubble Breaker (SameGame), Code Master (Mastermind) and The Blind
Mice, a platformer with a level editor. Each has a coach that gives hints and
reviews a game afterwards. The parlor-cli program plays the puzzles as text,
and offers the solvers to scripts.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # What is loaded only as the program runs: sound and gamepads, and Qt's window systems and texts.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-2.0-0, qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n")
  include(CPack)
endif()
