minewire_test(puzzle SOURCES puzzle_test.cpp LINKS minewire_puzzle)
