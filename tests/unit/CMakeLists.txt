# Each test_*.c is one cmocka program. Only the target unit-tests builds them, so only it needs cmocka.
file(GLOB sources CONFIGURE_DEPENDS test_*.c)
add_custom_target(unit-tests)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE gpuwhy-core cmocka pthread)
  add_dependencies(unit-tests ${name})
endforeach()
