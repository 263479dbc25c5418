file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.test.mjs)
foreach(file IN LISTS files)
  minewire_node_test(${file})
endforeach()
