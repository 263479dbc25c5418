minewire_library(net
  SOURCES address.cpp connection.cpp gate.cpp guard.cpp http.cpp origin.cpp proxy_watch.cpp request_reader.cpp
    server.cpp
  PUBLIC minewire_common Threads::Threads
  PRIVATE Boost::url spdlog::spdlog)
