minewire_library(formats
  SOURCES avf.cpp encoding.cpp evf.cpp evfs.cpp export.cpp file.cpp grid.cpp link.cpp mbf.cpp mvf.cpp playback.cpp
          position.cpp rawvf.cpp rmv.cpp text.cpp
  PUBLIC minewire_game
  PRIVATE minewire_no_guess Boost::url ICU::uc)
