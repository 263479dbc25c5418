find_package(Iconv REQUIRED)

minewire_library(formats
  SOURCES avf.cpp evf.cpp export.cpp file.cpp mbf.cpp mvf.cpp playback.cpp position.cpp rawvf.cpp rmv.cpp text.cpp
  PUBLIC minewire_game
  PRIVATE Iconv::Iconv)
