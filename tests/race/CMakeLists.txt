minewire_test(race SOURCES rating_test.cpp LINKS minewire_race)
