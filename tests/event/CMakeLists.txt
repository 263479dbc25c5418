minewire_test(event SOURCES event_test.cpp LINKS minewire_event)
