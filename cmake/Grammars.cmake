# Defines hone_grammars: the tree-sitter grammars that grammars/package-lock.json pins, compiled
# from their makers' C, together with the system's tree-sitter library.

pkg_check_modules(TREE_SITTER REQUIRED IMPORTED_TARGET tree-sitter)
find_program(NPM npm REQUIRED)

set(grammars ${PROJECT_SOURCE_DIR}/grammars)

# Installed while configuring: as outputs of the build, `ninja clean` would delete the sources.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${grammars}/package-lock.json)
if(${grammars}/package-lock.json IS_NEWER_THAN ${grammars}/node_modules/.package-lock.json)
  message(STATUS "Installing the tree-sitter grammars")
  execute_process(
    COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
    WORKING_DIRECTORY ${grammars}
    COMMAND_ERROR_IS_FATAL ANY)
endif()

add_library(hone_grammars STATIC
  ${grammars}/node_modules/tree-sitter-c/src/parser.c
  ${grammars}/node_modules/tree-sitter-cpp/src/parser.c
  ${grammars}/node_modules/tree-sitter-cpp/src/scanner.c
  ${grammars}/node_modules/tree-sitter-python/src/parser.c
  ${grammars}/node_modules/tree-sitter-python/src/scanner.c)
# They are 25 MB of generated tables, which gain little from the optimiser and take it long.
target_compile_options(hone_grammars PRIVATE -w -O0 -g0)
target_link_libraries(hone_grammars PUBLIC PkgConfig::TREE_SITTER)
