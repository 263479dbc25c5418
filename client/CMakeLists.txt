find_package(OpenSSL REQUIRED)
pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)

# The client waits on a person and a socket, so full optimisation would only slow the build.
add_compile_options($<$<CONFIG:Release>:-O1>)

minewire_library(client
  SOURCES controls.cpp coop_wording.cpp event_wording.cpp options.cpp puzzles.cpp state.cpp text.cpp
          walkthrough.cpp wording.cpp
          net/address.cpp net/messages.cpp net/network.cpp net/session.cpp net/token_file.cpp
          line/command.cpp line/line_mode.cpp line/news.cpp line/printing.cpp
          screen/board_view.cpp screen/chat.cpp screen/coop_view.cpp screen/dialog.cpp screen/event_view.cpp
          screen/full_screen.cpp screen/menus.cpp screen/play.cpp
          screen/puzzle_view.cpp screen/race_view.cpp screen/room.cpp screen/table.cpp screen/terminal.cpp
  PUBLIC minewire_json
  PRIVATE Boost::url ICU::uc OpenSSL::SSL PkgConfig::ncurses Threads::Threads)

add_executable(minewire main.cpp)
target_link_libraries(minewire PRIVATE minewire_client)
target_compile_definitions(minewire PRIVATE MINEWIRE_VERSION="${PROJECT_VERSION}")
