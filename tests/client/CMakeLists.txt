if(MINEWIRE_SERVER_ONLY)
  return()
endif()

minewire_test(client SOURCES client_test.cpp LINKS minewire_client)

foreach(file connection.test.mjs coop.test.mjs event.test.mjs hint.test.mjs invite.test.mjs line.test.mjs
             puzzle.test.mjs race.test.mjs room.test.mjs screen.test.mjs)
  minewire_node_test(${file})
endforeach()
