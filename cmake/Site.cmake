# The site for browsers: build/web/site.

# The pool has threads for the store, the sound and a few searches. More are started when they are needed.
target_link_libraries(parlor PRIVATE Qt6::QWasmIntegrationPlugin embind)
target_link_options(
  parlor PRIVATE -sMODULARIZE -sEXPORT_NAME=startParlor -sENVIRONMENT=web,worker ${PARLOR_WEB_MEMORY}
  "SHELL:-s \"PTHREAD_POOL_SIZE=4+Math.min(navigator.hardwareConcurrency,4)\""
  -sPTHREAD_POOL_SIZE_STRICT=0
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,wasmMemory,UTF16ToString,stringToUTF16,JSEvents,specialHTMLTargets)

file(GLOB page_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/ports/web/*.*")
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/site/index.html"
  COMMAND "${PROJECT_SOURCE_DIR}/ports/make-site" "${PROJECT_BINARY_DIR}"
  DEPENDS parlor "${PROJECT_SOURCE_DIR}/ports/make-site" ${page_files}
  COMMENT "Putting the site together"
  VERBATIM)
add_custom_target(site ALL DEPENDS "${PROJECT_BINARY_DIR}/site/index.html")
