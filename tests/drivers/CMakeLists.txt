minewire_test(drivers SOURCES drivers_test.cpp LINKS minewire_store)
