minewire_library(event
  SOURCES entrant.cpp event.cpp pairing.cpp plan.cpp rounds.cpp
  PUBLIC minewire_room)
