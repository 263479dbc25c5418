minewire_test(hints SOURCES steps_test.cpp LINKS minewire_solver_support)
