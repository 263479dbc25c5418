minewire_library(cli
  SOURCES command_line.cpp commands.cpp
  PUBLIC minewire_app
  PRIVATE CLI11::CLI11 spdlog::spdlog)
