minewire_test(app
  SOURCES absence_test.cpp access_test.cpp accounts_test.cpp capacity_test.cpp coop_test.cpp
          crowd_limits_test.cpp distance_test.cpp evening_test.cpp events_test.cpp fair_play_test.cpp
          hosting_test.cpp lane_test.cpp lessons_test.cpp limits_test.cpp lists_test.cpp moderation_test.cpp
          pointer_test.cpp puzzles_test.cpp race_test.cpp rating_test.cpp records_test.cpp saving_test.cpp
          scores_test.cpp set_aside_test.cpp watching_test.cpp world.cpp
  LINKS minewire_app minewire_no_guess minewire_rooms_feature)
