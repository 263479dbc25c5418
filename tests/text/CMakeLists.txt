minewire_test(text SOURCES text_test.cpp LINKS minewire_common ICU::uc)
