minewire_test(room SOURCES room_test.cpp LINKS minewire_room)
