# `./dev fuzz` builds these with libFuzzer. Any other build only lists them, so that they are linted.
if(NOT MINEWIRE_FUZZ)
  add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL seeds.cpp targets.cpp)
  target_link_libraries(fuzz_sources PRIVATE minewire_formats)
  add_library(fuzz_net_sources OBJECT EXCLUDE_FROM_ALL net_seeds.cpp net_targets.cpp)
  target_link_libraries(fuzz_net_sources PRIVATE minewire_net_rig)
  return()
endif()

add_executable(fuzz_net_seeds net_seeds.cpp)
target_link_libraries(fuzz_net_seeds PRIVATE minewire_net_rig)

add_executable(fuzz_net net_targets.cpp)
target_link_libraries(fuzz_net PRIVATE minewire_net_rig)
target_link_options(fuzz_net PRIVATE -fsanitize=fuzzer)

add_executable(fuzz_seeds seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE minewire_format_samples)

# The requests' decoder is compiled in, which spares building the rest of its library.
add_executable(fuzz targets.cpp ${PROJECT_SOURCE_DIR}/server/wire/requests.cpp)
target_link_libraries(fuzz PRIVATE minewire_formats minewire_json)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
