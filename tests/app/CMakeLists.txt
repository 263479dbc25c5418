minewire_test(app
  SOURCES lane_test.cpp limits_test.cpp race_test.cpp records_test.cpp world.cpp
  LINKS minewire_app minewire_no_guess)
