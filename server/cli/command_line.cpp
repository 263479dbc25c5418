#include "server/cli/command_line.hpp"

#include <charconv>
#include <limits>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "common/name.hpp"
#include "common/refusal.hpp"
#include "server/net/origin.hpp"
#include "server/wire/events.hpp"

namespace minewire::cli {
namespace {

using Command = CommandLine::Command;

std::string default_data_dir() {
  const char* xdg = std::getenv("XDG_DATA_HOME");
  if (xdg != nullptr && *xdg == '/') return fmt::format("{}/minewire", xdg);
  const char* home = std::getenv("HOME");
  return fmt::format("{}/.local/share/minewire", home != nullptr ? home : ".");
}

// --data-dir is also MINEWIRE_DATA_DIR.
CLI::Option* with_variable(CLI::Option* option) {
  std::string variable = "MINEWIRE_" + option->get_lnames().front();
  for (char& c : variable) c = c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return option->envname(variable);
}

// Held as text, because CLI11 reads 010 as octal, and some versions pass over a bad environment variable.
class Number {
 public:
  Number(CLI::App& program, const std::string& flag, int initial, int least, int most,
         const std::string& help)
      : text_(std::to_string(initial)), least_(least), most_(most) {
    option_ = with_variable(program.add_option(flag, text_, help))->type_name("N")->capture_default_str();
  }

  int value() const {
    int number = 0;
    const char* end = text_.data() + text_.size();
    const auto [stop, error] = std::from_chars(text_.data(), end, number);
    if (error == std::errc() && stop == end && number >= least_ && number <= most_) return number;
    throw CLI::ValidationError(fmt::format("{} ({}) is {:?}, but must be a number from {} to {}",
                                           option_->get_name(), option_->get_envname(), text_, least_,
                                           most_));
  }

 private:
  std::string text_;
  int least_;
  int most_;
  CLI::Option* option_;
};

std::vector<net::Subnet> read_subnets(const std::vector<std::string>& texts) {
  std::vector<net::Subnet> subnets;
  for (const std::string& text : texts) {
    const auto subnet = net::Subnet::parse(text);
    if (!subnet) {
      throw CLI::ValidationError(
          fmt::format("--trusted-proxy is {:?}, but must be an address or a range such as 10.0.0.0/8", text));
    }
    subnets.push_back(*subnet);
  }
  return subnets;
}

std::vector<std::string> read_origins(const std::vector<std::string>& texts, const std::string& public_url) {
  std::vector<std::string> origins;
  for (std::string text : texts) {
    std::erase(text, ' ');
    const auto origin = net::origin_of(text);
    if (!origin) {
      throw CLI::ValidationError(fmt::format(
          "--allowed-origin is {:?}, but must be like https://example.org or http://mines.lan:8080", text));
    }
    origins.push_back(*origin);
  }
  if (const auto own = net::origin_of(public_url); own && !origins.empty()) origins.push_back(*own);
  return origins;
}

void check_public_url(const std::string& url) {
  const auto has_scheme = [&](std::string_view scheme) { return url.starts_with(scheme) && url != scheme; };
  const bool plain =
      std::ranges::all_of(url, [](char c) { return c > ' ' && c <= '~' && c != '?' && c != '#'; });
  if (url.empty() ||
      (plain && std::ranges::any_of(std::array{"http://", "https://", "ws://", "wss://"}, has_scheme))) {
    return;
  }
  throw CLI::ValidationError(
      fmt::format("--public-url is {:?}, but must be like https://example.org/node/a", url));
}

// A line of the host's own. An empty one is the same as none.
class Note {
 public:
  Note(CLI::App& program, const std::string& flag, size_t longest, const std::string& help)
      : longest_(longest), option_(with_variable(program.add_option(flag, text_, help))) {}

  std::string value() const {
    try {
      return text_.empty() ? text_ : clean_note(option_->get_name(), text_, longest_);
    } catch (const Refusal& refusal) {
      throw CLI::ValidationError(refusal.what());
    }
  }

 private:
  std::string text_;
  size_t longest_;
  CLI::Option* option_;
};

std::vector<Recurrence> read_recurrences(const std::string& text) {
  try {
    return text.empty() ? std::vector<Recurrence>() : wire::recurrences_of(text);
  } catch (const Refusal& refusal) {
    throw CLI::ValidationError(
        fmt::format("--recurring-events (MINEWIRE_RECURRING_EVENTS): {}", refusal.what()));
  }
}

// A mistyped flag gets its value quoted back, and that may be the database's URL.
std::string without_password(std::string message) {
  const size_t scheme = message.find("://");
  const size_t at = message.rfind('@');
  if (at != std::string::npos && scheme < at) message.replace(scheme, at - scheme, "://...");
  return message;
}

}  // namespace

std::variant<CommandLine, int> parse_command_line(int argc, char** argv) {
  CommandLine line;
  CLI::App program("Serves Minesweeper: the page, the WebSocket and the records, on one port.",
                   "minewire-server");
  program.set_version_flag("--version", "minewire-server " MINEWIRE_VERSION);
  program.fallthrough()->require_subcommand(0, 1);

  std::string data_dir = default_data_dir();
  std::vector<std::string> proxies;
  std::vector<std::string> origins;
  bool no_rate_limits = false;
  bool no_judge = false;
  net::ServerOptions& server = line.server;
  with_variable(program.add_option("--host", server.host, "The address to listen on; 0.0.0.0 for all"))
      ->capture_default_str();
  Number port(program, "--port", server.port, 0, 65535, "The port to listen on; 0 for any free one");
  with_variable(program.add_option("--data-dir", data_dir, "The folder of the database"))
      ->capture_default_str();
  Number threads(program, "--threads", server.threads, 1, 256, "How many cores serve sockets");
  with_variable(
      program.add_flag("--no-rate-limits", no_rate_limits, "Lift the limits per player and per address"));
  with_variable(program.add_flag("--no-judge", no_judge, "Hold no result for a moderator"));
  with_variable(program.add_option("--trusted-proxy", proxies, "Proxies whose X-Forwarded-For counts"))
      ->type_name("CIDR")
      ->delimiter(',')
      ->allow_extra_args(false);
  with_variable(
      program.add_option("--allowed-origin", origins, "The only other sites whose pages may connect"))
      ->type_name("URL")
      ->delimiter(',')
      ->allow_extra_args(false);
  with_variable(program.add_option("--database-url", line.database_url,
                                   "PostgreSQL, in place of SQLite: postgresql://..."))
      ->type_name("URL");
  with_variable(
      program.add_option("--public-url", line.public_url, "Where players reach this very node of a cluster"))
      ->type_name("URL");
  Number connections(program, "--max-connections", server.max_connections, 1, 10'000'000,
                     "Connections in all");
  Number idle(program, "--idle-timeout", server.idle_timeout_s, 1, 86'400,
              "Seconds before a silent peer is dropped");
  Number guest_days(program, "--guest-days", line.app.guest_lifetime.count(), 0, 36'500,
                    "Days to keep guests' unranked games; 0 for ever");
  std::string recurring_events;
  with_variable(
      program.add_option("--recurring-events", recurring_events,
                         R"(Events to hold, as in {"name":"Hourly","format":"arena","every_ms":3600000})"))
      ->type_name("JSON");
  Note invite_code(program, "--invite-code", 100, "Make the server private: a new player needs this code");
  Note site_name(program, "--site-name", 60, "What the page calls this server");
  Note site_notice(program, "--site-notice", 300, "A short notice for the top of the page");

  const auto add_command = [&](Command command, const char* name, const char* argument, const char* help) {
    CLI::App* added =
        program.add_subcommand(name, help)->callback([&line, command] { line.command = command; });
    added->add_option(argument, line.argument)->required();
  };
  add_command(Command::backup, "backup", "FILE",
              "Copy the database, even while a server runs; - for standard output");
  add_command(Command::restore, "restore", "FILE",
              "Check a backup and put it in place; - for standard input");
  add_command(Command::remove_entry, "remove-entry", "GAME", "Take a game off the leaderboards");
  add_command(Command::remove_player, "remove-player", "PLAYER",
              "Delete a player, by id or username, with all their games");
  add_command(Command::reset_password, "reset-password", "USERNAME",
              "Give an account a new password, and print it");
  add_command(Command::grant_moderator, "grant-moderator", "USERNAME", "Make an account a moderator");
  add_command(Command::revoke_moderator, "revoke-moderator", "USERNAME",
              "Make a moderator an ordinary player");
  program
      .add_subcommand("judge-entries",
                      "Judge the wins that are on the leaderboards, and hold the suspect ones")
      ->callback([&line] { line.command = Command::judge_entries; });
  program.add_subcommand("migrate", "Copy the SQLite database in --data-dir to --database-url")
      ->callback([&line] { line.command = Command::migrate; });
  CLI::App* inspect = program.add_subcommand("inspect", "Print the figures of board and replay files");
  inspect->callback([&line] { line.command = Command::inspect; });
  inspect->add_option("FILE", line.files, "A file, or a folder of them")->required();
  CLI::Option* json = inspect->add_flag_callback(
      "--json", [&line] { line.listing = Listing::json; }, "Print JSON in place of a table");
  inspect->add_flag_callback(
             "--csv", [&line] { line.listing = Listing::csv; }, "Print every figure as CSV")
      ->excludes(json);

  try {
    program.parse(argc, argv);
    line.data_dir = data_dir;
    check_public_url(line.public_url);
    server.port = port.value();
    server.threads = threads.value();
    server.max_connections = connections.value();
    server.idle_timeout_s = idle.value();
    server.handshake_timeout_s = std::min(server.handshake_timeout_s, server.idle_timeout_s);
    server.trusted_proxies = read_subnets(proxies);
    server.allowed_origins = read_origins(origins, line.public_url);
    if (no_rate_limits) server.max_connections_per_address = std::numeric_limits<int>::max();
    line.app = {.rate_limits = !no_rate_limits,
                .judge = !no_judge,
                .solver_threads = server.threads + 2,  // more than one address can hold
                .guest_lifetime = std::chrono::days(guest_days.value())};
    line.app.recurring_events = read_recurrences(recurring_events);
    line.app.invite_code = invite_code.value();
    line.app.site_name = site_name.value();
    line.app.site_notice = site_notice.value();
    return line;
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "minewire-server: {} (see --help)\n", without_password(error.what()));
    return 2;
  }
}

}  // namespace minewire::cli
