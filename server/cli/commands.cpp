#include "server/cli/commands.hpp"

#include <csignal>
#include <thread>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/app/app.hpp"
#include "server/cli/inspect.hpp"
#include "server/cli/judge_entries.hpp"
#include "server/cli/players.hpp"
#include "server/store/backup.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/postgres.hpp"
#include "server/store/schema.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/transfer.hpp"

namespace minewire::cli {
namespace {

// A full disk or a closed pipe should fail a write, and not end the process.
void survive_failed_writes() {
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
}

void prepare_process() {
  survive_failed_writes();

  // The usual soft limit of 1,024 files is the first that a busy server would meet.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  spdlog::set_default_logger(spdlog::stderr_logger_mt("minewire"));
  spdlog::set_pattern("time=%Y-%m-%dT%H:%M:%S.%eZ level=%l %v", spdlog::pattern_time_type::utc);
}

std::string socket_url(std::string url) {
  if (url.starts_with("http")) url.replace(0, 4, "ws");
  if (url.ends_with('/')) url.pop_back();
  return url.ends_with("/ws") ? url : url + "/ws";
}

// The exit status, or nothing if the node has lost its lease and has to start afresh.
std::optional<int> serve_once(const CommandLine& line) {
  net::Server server(line.server);
  app::Options options = line.app;
  std::optional<store::DataFolder> folder;
  if (line.database_url.empty()) {
    folder.emplace(line.data_dir);
    if (folder->is_new()) spdlog::info("event=database_created folder={:?}", line.data_dir.string());
  } else {
    options.socket_url = socket_url(line.public_url.empty() ? server.url() : line.public_url);
    options.on_fenced = [&server] { server.stop(); };
  }
  const auto connect = [&] {
    return folder ? folder->connect() : store::connect_postgres(line.database_url);
  };
  const auto app = app::make_app(server.loop(), connect, options);

  spdlog::info("event=started version={} url={} storage={:?}", MINEWIRE_VERSION, server.url(),
               folder ? line.data_dir.string() : "postgresql");
  fmt::print("Play Minewire at {}\n", server.url());
  std::fflush(stdout);
  const bool signalled = server.run(*app);

  const bool saved = app->close();
  spdlog::info("event=stopped saved={}", saved);
  if (!signalled) return std::nullopt;
  return saved ? 0 : 1;
}

std::unique_ptr<store::Database> connect_for_long_work(const CommandLine& line) {
  return store::connect_postgres(line.database_url, store::Patience::while_working);
}

// Comes before the server takes over the signals, so that they end even a long migration, which is undone.
void migrate_cluster(const CommandLine& line) {
  const auto database = connect_for_long_work(line);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(15);
  for (bool first = true; std::chrono::steady_clock::now() < deadline; first = false) {
    try {
      return store::migrate(*database);
    } catch (const store::Locked& error) {
      if (first) spdlog::warn("event=migration_waiting cause={:?}", error.what());
    }
    std::this_thread::sleep_for(std::chrono::seconds(2));
  }
  throw std::runtime_error("cannot migrate the database: another program, such as pg_dump, keeps it locked");
}

int serve(const CommandLine& line) {
  prepare_process();
  if (!line.database_url.empty()) migrate_cluster(line);
  while (true) {
    if (const auto status = serve_once(line)) return *status;
  }
}

std::unique_ptr<store::Database> open_database(const CommandLine& line) {
  auto database = line.database_url.empty() ? store::open_sqlite(line.data_dir) : connect_for_long_work(line);
  if (store::schema_version(*database) == 0) throw std::runtime_error("the database is empty");
  store::migrate(*database);
  return database;
}

std::FILE* unless_terminal(std::FILE* stream) {
  if (isatty(fileno(stream)) == 0) return stream;
  throw std::runtime_error("a terminal would garble a backup; redirect it, and give docker compose -T");
}

void back_up(const CommandLine& line) {
  if (!line.database_url.empty()) {
    throw std::runtime_error("backup copies SQLite; for PostgreSQL use pg_dump");
  }
  survive_failed_writes();
  if (line.argument == "-") return store::back_up(line.data_dir, unless_terminal(stdout));
  store::back_up(line.data_dir, line.argument);
  fmt::print("Copied the database to {}\n", line.argument);
}

void restore(const CommandLine& line) {
  if (!line.database_url.empty()) {
    throw std::runtime_error("restore replaces SQLite; for PostgreSQL use pg_restore");
  }
  survive_failed_writes();
  const store::Replaced replaced = line.argument == "-"
                                       ? store::restore(line.data_dir, unless_terminal(stdin))
                                       : store::restore(line.data_dir, line.argument);
  fmt::print("Restored the database in {}\n", line.data_dir.string());
  if (replaced) fmt::print("The one that it replaces is in {}\n", replaced->string());
}

void migrate(const CommandLine& line) {
  if (line.database_url.empty()) throw std::runtime_error("migrate needs --database-url, to copy to");
  const auto source = store::open_sqlite(line.data_dir);
  const store::DataFolder no_server_meanwhile(line.data_dir);
  for (const auto& [table, rows] : store::transfer(*source, *connect_for_long_work(line))) {
    fmt::print("{:>12} {}\n", rows, table);
  }
  fmt::print("Copied every table, and the counts agree\n");
}

void remove_entry(store::Database& database, const std::string& game) {
  database.transact([&] {
    if (!store::remove_entry(database, {game})) {
      throw std::runtime_error(fmt::format("there is no ranked game {:?}", game));
    }
  });
  fmt::print("Took {} off the leaderboards\n", game);
}

}  // namespace

int run_command(const CommandLine& line) {
  // The database holds password hashes and the boards of games in progress.
  umask(S_IRWXG | S_IRWXO);
  using enum CommandLine::Command;
  switch (line.command) {
    case serve: return cli::serve(line);
    case inspect: return cli::inspect(line.files, line.listing);
    case backup: back_up(line); break;
    case restore: cli::restore(line); break;
    case migrate: cli::migrate(line); break;
    case judge_entries: cli::judge_entries(*open_database(line)); break;
    case remove_entry: cli::remove_entry(*open_database(line), line.argument); break;
    case remove_player: cli::remove_player(*open_database(line), line.argument); break;
    case grant_moderator: appoint(*open_database(line), line.argument, true); break;
    case revoke_moderator: appoint(*open_database(line), line.argument, false); break;
    case reset_password: cli::reset_password(*open_database(line), line.argument); break;
  }
  return 0;
}

}  // namespace minewire::cli
