# Checks the YAML under knowledge/ and packs it into knowledge.c, so that a bad entry stops the build.
add_executable(pack-knowledge src/catalog/pack/main.c src/catalog/choice.c src/catalog/code_table.c src/catalog/entry.c
                              src/catalog/fields.c src/catalog/index.c src/catalog/literals.c src/catalog/parse.c
                              src/catalog/syntax.c src/catalog/terms.c
                              src/base/error.c src/base/file.c src/base/map.c src/base/memory.c src/base/text.c)
target_link_libraries(pack-knowledge PRIVATE ${GPUWHY_LIBRARIES})

file(GLOB_RECURSE knowledge CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} knowledge/*.yaml)
# A term must be read before the patterns that use it.
list(REMOVE_ITEM knowledge knowledge/terms.yaml)
list(PREPEND knowledge knowledge/terms.yaml)
list(TRANSFORM knowledge PREPEND ${CMAKE_SOURCE_DIR}/ OUTPUT_VARIABLE knowledge_paths)
# This file changes when one is taken away, which the others' times would not show.
file(GENERATE OUTPUT knowledge.list CONTENT "${knowledge}")
add_custom_command(OUTPUT ${CMAKE_BINARY_DIR}/knowledge.c
  DEPENDS pack-knowledge ${knowledge_paths} ${CMAKE_BINARY_DIR}/knowledge.list
  COMMAND pack-knowledge ${CMAKE_BINARY_DIR}/knowledge.c ${knowledge} WORKING_DIRECTORY ${CMAKE_SOURCE_DIR} VERBATIM)
