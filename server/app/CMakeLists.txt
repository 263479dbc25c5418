minewire_library(app
  SOURCES accounts.cpp api.cpp api_files.cpp app.cpp cluster.cpp computer.cpp daily.cpp dispatch.cpp
          exchange.cpp failure.cpp games.cpp help.cpp keeper.cpp limits.cpp lobbies.cpp metrics.cpp page.cpp
          players.cpp races.cpp secrets.cpp services.cpp session.cpp solvers.cpp
  PUBLIC minewire_net minewire_store
  PRIVATE minewire_no_guess minewire_page minewire_wire PkgConfig::sodium spdlog::spdlog)
target_compile_definitions(minewire_app PUBLIC MINEWIRE_VERSION="${PROJECT_VERSION}")
