minewire_test(lesson SOURCES lesson_test.cpp LINKS minewire_lesson)
