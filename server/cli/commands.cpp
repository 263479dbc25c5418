#include "server/cli/commands.hpp"

#include <csignal>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "server/app/app.hpp"
#include "server/cli/inspect.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/players.hpp"
#include "server/store/sqlite.hpp"

namespace minewire::cli {
namespace {

void prepare_process() {
  // A full disk or a closed log should fail a write, and not end the server.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);

  // The usual soft limit of 1,024 files is the first that a busy server would meet.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  spdlog::set_default_logger(spdlog::stderr_logger_mt("minewire"));
  spdlog::set_pattern("time=%Y-%m-%dT%H:%M:%S.%eZ level=%l %v", spdlog::pattern_time_type::utc);
}

int serve(const CommandLine& line) {
  prepare_process();
  net::Server server(line.server);
  const store::DataFolder folder(line.data_dir);
  const auto app = app::make_app(server.loop(), [&] { return folder.connect(); }, line.app);

  spdlog::info("event=started version={} url={} data_dir={:?}", MINEWIRE_VERSION, server.url(),
               line.data_dir.string());
  fmt::print("Play Minewire at {}\n", server.url());
  std::fflush(stdout);
  server.run(*app);

  const bool saved = app->close();
  spdlog::info("event=stopped saved={}", saved);
  return saved ? 0 : 1;
}

void remove_entry(store::Database& database, const std::string& game) {
  database.transact([&] {
    if (!store::remove_entry(database, game))
      throw std::runtime_error(fmt::format("there is no ranked game {:?}", game));
  });
  fmt::print("Took {} off the leaderboards\n", game);
}

void remove_player(store::Database& database, const std::string& player) {
  database.transact([&] {
    // The id comes first, or someone could take another's id as a username to shield them.
    if (store::delete_player(database, player)) return;
    const auto account = store::find_credentials(database, player);
    if (!account) throw std::runtime_error(fmt::format("no player has the id or username {:?}", player));
    store::delete_player(database, account->player);
  });
  fmt::print("Deleted {} and their games\n", player);
}

}  // namespace

int run_command(const CommandLine& line) {
  // The database holds password hashes and the boards of games in progress.
  umask(S_IRWXG | S_IRWXO);
  using enum CommandLine::Command;
  switch (line.command) {
    case serve: return cli::serve(line);
    case inspect: return cli::inspect(line.files, line.json);
    case backup:
      store::back_up_sqlite(line.data_dir, line.argument);
      fmt::print("Copied the database to {}\n", line.argument);
      break;
    case remove_entry: cli::remove_entry(*store::open_sqlite(line.data_dir), line.argument); break;
    case remove_player: cli::remove_player(*store::open_sqlite(line.data_dir), line.argument); break;
  }
  return 0;
}

}  // namespace minewire::cli
