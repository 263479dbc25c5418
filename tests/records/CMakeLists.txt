minewire_test(records SOURCES ranking_test.cpp rating_test.cpp LINKS minewire_records)
