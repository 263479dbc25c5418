minewire_library(net
  SOURCES address.cpp connection.cpp gate.cpp http.cpp origin.cpp server.cpp workers.cpp
  PUBLIC minewire_common Threads::Threads
  PRIVATE Boost::url spdlog::spdlog)
