minewire_library(cli
  SOURCES command_line.cpp commands.cpp players.cpp inspect.cpp inspect_csv.cpp inspect_table.cpp judge_entries.cpp
  PUBLIC minewire_app
  PRIVATE minewire_runtime minewire_wire CLI11::CLI11 spdlog::spdlog)
