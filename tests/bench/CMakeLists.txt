set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_executable(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE minewire_no_guess minewire_solver_support)

add_executable(figures_bench figures_bench.cpp)
target_link_libraries(figures_bench PRIVATE minewire_figures)

add_executable(fair_play_bench fair_play_bench.cpp)
target_link_libraries(fair_play_bench PRIVATE minewire_players)

add_executable(solver_fit fit/learner.cpp fit/main.cpp fit/openings.cpp fit/self_play.cpp)
target_link_libraries(solver_fit PRIVATE minewire_game minewire_solver)

minewire_library(bench_script SOURCES script.cpp PUBLIC minewire_game)
minewire_library(bench_crowd SOURCES crowd.cpp timing.cpp PUBLIC minewire_common)

add_executable(load load.cpp)
target_link_libraries(load PRIVATE minewire_bench_script minewire_bench_crowd)

add_executable(coop_load coop_load.cpp)
target_link_libraries(coop_load PRIVATE minewire_game minewire_bench_crowd)

add_executable(arena_load arena_load.cpp)
target_link_libraries(arena_load PRIVATE minewire_json minewire_bench_crowd)

add_executable(fill_store fill_store.cpp)
target_link_libraries(fill_store PRIVATE minewire_bench_script minewire_store)

add_executable(fill_lists fill_lists.cpp)
target_link_libraries(fill_lists PRIVATE minewire_store)

add_executable(tcp_echo tcp_echo.cpp)
target_link_libraries(tcp_echo PRIVATE Boost::headers Threads::Threads)
