#include <clocale>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

#include "client/line/line_mode.hpp"
#include "client/options.hpp"
#include "client/screen/full_screen.hpp"
#include "client/screen/terminal.hpp"

namespace minewire::client {
namespace {

using Command = Options::Command;

// Asks until there is an answer other than to wait.
Message insist(Session& session, const Request& request) {
  for (Moment not_before;;) {
    if (!session.awaits_reply() && Clock::now() >= not_before) session.send(request);
    std::optional<Message> message = session.next_or_give_up(Wake::network);
    if (!message || message->op.empty()) continue;
    if (!message->says_to_wait()) return std::move(*message);
    not_before = Clock::now() + message->retry;
  }
}

// Before play begins a refusal is fatal, since the command line cannot be obeyed.
void demand(Session& session, const Request& request) {
  const Message reply = insist(session, request);
  if (reply.type == Type::error) throw std::runtime_error(reply.text);
}

void take_seat(Session& session, const Options& options) {
  const State& state = session.state();
  if (options.command == Command::join) {
    return demand(session, {"race_join", {{"race", options.race_code}, {"spectate", options.watch}}});
  }
  if (options.command == Command::race) {
    demand(session, {"race_create", options.board});
    fmt::print("{}\n", session.home().race_link(state.race.value().code));
    std::fflush(stdout);
    return;
  }
  // A person comes back to what they left. A script always starts from the same place.
  const bool resumes = options.board.empty() && isatty(STDIN_FILENO) != 0;
  if (resumes && (state.race || state.game_is(Status::ready) || state.game_under_way())) return;
  const Request new_game{"new_game", resumes && state.game ? board_fields(state.game->spec) : options.board};
  // The server checks the board before the race, so a mistyped flag forfeits nothing.
  const Message reply = insist(session, new_game);
  const bool racing = state.race && reply.code == "not_allowed";
  if (reply.type == Type::error && !racing) throw std::runtime_error(reply.text);
  if (state.race) demand(session, {"race_leave"});
  if (racing) demand(session, new_game);
}

void play(const Options& options) {
  Session session(options.server, options.guest ? std::nullopt : std::optional(TokenFile(options.server)),
                  options.name);
  const std::string warning = session.open().text;
  if (!warning.empty()) fmt::print(stderr, "minewire: {}\n", warning);
  take_seat(session, options);
  options.plain || !Terminal::is_available() ? run_line_mode(session) : run_full_screen(session);
}

// Or the first socket would take a closed stream's number, and be read or written in its place.
void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
}

int run(int argc, char** argv) {
  Options options;
  try {
    options = parse_options(argc, argv);
  } catch (const std::invalid_argument& error) {
    fmt::print(stderr, "minewire: {} (see --help)\n", error.what());
    return 2;
  }
  switch (options.command) {
    case Command::help: fmt::print("{}", kUsage); break;
    case Command::version: fmt::print("minewire {}\n", MINEWIRE_VERSION); break;
    default: play(options);
  }
  // The shell must learn of a signal that the full screen caught.
  if (Terminal::caught_signal() != 0) std::raise(Terminal::caught_signal());
  return 0;
}

}  // namespace
}  // namespace minewire::client

int main(int argc, char** argv) {
  std::setlocale(LC_CTYPE, "");
  minewire::client::fill_closed_streams();
  try {
    return minewire::client::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "minewire: %s\n", error.what());
    return 1;
  }
}
