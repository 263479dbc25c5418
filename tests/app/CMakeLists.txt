minewire_test(app
  SOURCES absence_test.cpp access_test.cpp lists_test.cpp moderation_test.cpp
          accounts_test.cpp capacity_test.cpp evening_test.cpp lane_test.cpp lessons_test.cpp limits_test.cpp race_test.cpp
          puzzles_test.cpp
          pointer_test.cpp rating_test.cpp records_test.cpp saving_test.cpp scores_test.cpp set_aside_test.cpp world.cpp
          events_test.cpp fair_play_test.cpp coop_test.cpp distance_test.cpp hosting_test.cpp watching_test.cpp
  LINKS minewire_app minewire_no_guess minewire_rooms_feature)
# Every file reads GoogleMock and nlohmann/json, which takes longer than compiling its tests.
set_target_properties(app_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(app_test PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
