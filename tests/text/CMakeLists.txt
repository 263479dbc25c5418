minewire_test(text SOURCES csv_test.cpp text_test.cpp LINKS minewire_common ICU::uc)
