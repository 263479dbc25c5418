# The fuzzer uses this too.
add_library(minewire_net_rig STATIC rig.cpp samples.cpp)
target_link_libraries(minewire_net_rig PUBLIC minewire_net PRIVATE spdlog::spdlog)

minewire_test(net
  SOURCES connection_test.cpp request_test.cpp
  LINKS minewire_net_rig)
