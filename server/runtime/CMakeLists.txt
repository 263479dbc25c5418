minewire_library(runtime
  SOURCES async.cpp failure.cpp http_router.cpp journal_pages.cpp limits.cpp metrics.cpp placement.cpp
          player.cpp players.cpp router.cpp saved_games.cpp saver.cpp screening.cpp secrets.cpp session.cpp
          shared_workers.cpp slow_socket.cpp storage.cpp workers.cpp
  PUBLIC minewire_json minewire_net minewire_store
  PRIVATE PkgConfig::sodium spdlog::spdlog)
target_compile_definitions(minewire_runtime PUBLIC MINEWIRE_VERSION="${PROJECT_VERSION}")
