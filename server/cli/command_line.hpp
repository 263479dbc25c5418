#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "server/app/options.hpp"
#include "server/cli/inspect.hpp"
#include "server/net/server.hpp"

namespace minewire::cli {

struct CommandLine {
  enum class Command {
    serve,
    backup,
    restore,
    judge_entries,
    remove_entry,
    remove_player,
    reset_password,
    grant_moderator,
    revoke_moderator,
    migrate,
    inspect
  };

  Command command = Command::serve;
  std::string argument;
  std::vector<std::string> files;
  Listing listing = Listing::table;
  std::filesystem::path data_dir;
  std::string database_url;  // empty for SQLite in `data_dir`
  std::string public_url;    // empty for the address that the server listens on
  net::ServerOptions server;
  app::Options app;
};

// Reads the flags and their environment variables. After --help, --version or a mistake, all of which it
// prints, it gives the exit status instead.
std::variant<CommandLine, int> parse_command_line(int argc, char** argv);

}  // namespace minewire::cli
