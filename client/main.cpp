#include <clocale>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

#include "client/controls.hpp"
#include "client/line/line_mode.hpp"
#include "client/options.hpp"
#include "client/puzzles.hpp"
#include "client/screen/full_screen.hpp"
#include "client/screen/terminal.hpp"

namespace minewire::client {
namespace {

using Command = Options::Command;

// Asks until there is an answer other than to wait.
Incoming insist(Session& session, const Request& request) {
  for (SteadyTime not_before;;) {
    if (!session.awaits_reply() && Clock::now() >= not_before) session.send(request);
    std::optional<Incoming> heard = session.next_or_give_up(Wake::network);
    if (!heard || !heard->request) continue;
    if (!heard->wait()) return std::move(*heard);
    not_before = Clock::now() + *heard->wait();
  }
}

// Before play begins a refusal is fatal, since the command line cannot be obeyed.
Incoming demand(Session& session, const Request& request) {
  Incoming reply = insist(session, request);
  if (const body::Error* error = reply.error()) throw std::runtime_error(error->message);
  return reply;
}

void start_game(Session& session, const protocol::BoardChoice& board) {
  const request::NewGame new_game{.board = board};
  // The server checks the board before the race, so a mistyped flag forfeits nothing.
  const Incoming reply = insist(session, new_game);
  const bool racing = session.state().race && reply.refuses(ErrorCode::not_allowed);
  if (reply.error() != nullptr && !racing) throw std::runtime_error(reply.error()->message);
  if (session.state().race) demand(session, request::RaceLeave{});
  if (racing) demand(session, new_game);
}

void join(Session& session, const Options& options) {
  Incoming reply = insist(session, request_to_join(options.invitation, options.watch));
  if (const auto other = second_try_to_join(reply)) {
    Incoming second = insist(session, *other);
    if (!second.refuses(ErrorCode::not_found)) reply = std::move(second);
  }
  if (const body::Error* error = reply.error()) throw std::runtime_error(error->message);
}

void take_seat(Session& session, const Options& options) {
  const State& state = session.state();
  if (options.command == Command::join) return join(session, options);
  if (options.command == Command::race) {
    protocol::RaceChoice settings{.board = options.board};
    if (options.together) settings.mode = RoomMode::coop;
    if (options.lives) settings.lives.emplace().value = *options.lives;
    demand(session, request::RaceCreate{.settings = settings});
    fmt::print("{}\n", session.home().race_link(state.race.value().race.text));
    std::fflush(stdout);
    return;
  }
  // A person comes back to what they left. A script always starts from the same place.
  if (options.has_board_flags() || isatty(STDIN_FILENO) == 0) return start_game(session, options.board);
  if (state.race || state.event || state.game_is(Status::ready) || state.game_under_way()) return;
  if (const auto waiting = state.waiting_game()) {
    demand(session, request::ResumeGame{.kind = *waiting});
    return;
  }
  start_game(session, state.game ? board_like(state.game->spec) : protocol::BoardChoice());
}

bool can_fill_screen() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return false;
  const std::optional<std::string> obstacle = Terminal::obstacle();
  if (obstacle) fmt::print(stderr, "minewire: this is line mode, since {}\n", *obstacle);
  return !obstacle;
}

void play(const Options& options) {
  Session session(options.server, options.guest ? std::nullopt : std::optional(TokenFile(options.server)),
                  options.name);
  session.open();
  const std::string warning = session.take_warning();
  if (!warning.empty()) fmt::print(stderr, "minewire: {}\n", warning);
  std::optional<Incoming> puzzle;
  if (options.command == Command::puzzle) {
    puzzle = demand(session, puzzle_request(options.puzzles));
  } else {
    take_seat(session, options);
  }
  if (options.plain || !can_fill_screen()) return run_line_mode(session, puzzle);
  run_full_screen(session, puzzle);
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
