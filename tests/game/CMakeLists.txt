minewire_test(game SOURCES generation_test.cpp rules_test.cpp LINKS minewire_game)
