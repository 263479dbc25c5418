minewire_test(figures SOURCES coach_test.cpp figures_test.cpp pointer_test.cpp LINKS minewire_formats minewire_review)
