minewire_library(game
  SOURCES board_code.cpp board_spec.cpp digest.cpp game.cpp layout.cpp minefield.cpp move_log.cpp placement.cpp
          pointer_log.cpp random_stream.cpp statistics.cpp
  PUBLIC minewire_common
  PRIVATE PkgConfig::sodium)
