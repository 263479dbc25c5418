#include "client/line/line_mode.hpp"

#include <poll.h>
#include <unistd.h>

#include "client/line/command.hpp"
#include "client/wording.hpp"

namespace minewire::client {
namespace {

constexpr std::string_view kLineHelp = R"(X is the column and Y the row, from 0 at the top left.
reveal X Y    open a cell
flag X Y      set or remove a flag
chord X Y     open the neighbours of a number that has all its flags
hint          explain a next move; also hint assist, hint auto
odds X Y      the chance of a mine in a cell
timer         the time so far
pause         stop the clock, or start it again
board         print the board again
new           a new game; also new beginner, new intermediate, new expert
start         in a race: start it, or say that you are ready; waits for the board
wait          in a race: wait for the standings
help          this list; also ?
quit          leave
A first letter is enough, and h is hint.
Symbols: . covered, F flag, 0 to 8 open, X opened mine, * missed mine, ! wrong flag.)";

// Flushed at once, since a script may be waiting to read it.
void say(std::string_view line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

// The column numbers read downwards, so that each stands over its own cells.
void print_board(const Board& board) {
  const auto [width, height] = board.size();
  const size_t margin = std::to_string(height - 1).size();
  const size_t digits = std::to_string(width - 1).size();
  for (size_t place = 0; place < digits; ++place) {
    std::string ruler(margin + 2, ' ');
    for (int x = 0; x < width; ++x) ruler += {' ', fmt::format("{:>{}}", x, digits)[place]};
    say(ruler);
  }
  for (int y = 0; y < height; ++y) {
    std::string row = fmt::format("{:>{}} |", y, margin);
    for (const char cell : board.row(y)) row += {' ', cell};
    say(row);
  }
}

void print_game(const Game& game) {
  if (game.progress.status == Status::paused) return say("Paused. Type pause to go on.");
  print_board(game.board);
  const Progress& progress = game.progress;
  if (progress.result) {
    for (const std::string& line : describe_result(game)) say(line);
    return;
  }
  say(fmt::format("Mines left: {}", progress.mines_left));
  if (progress.frozen > Millis{}) {
    say(fmt::format("A mine! You are frozen for {} s.", seconds(progress.frozen, 1)));
  }
  if (progress.status == Status::ready && game.start) {
    say(fmt::format("The safe start is {} {}.", game.start->x, game.start->y));
  }
}

void print_cells(std::string_view title, const std::vector<Point>& cells) {
  std::string list;
  for (const auto [x, y] : cells) list += fmt::format("{}{} {}", list.empty() ? "" : ", ", x, y);
  if (!list.empty()) say(fmt::format("{}: {}", title, list));
}

void print_hint(const Hint& hint) {
  say(fmt::format("Hint: {} at {} {}. {}", hint.kind, hint.at.x, hint.at.y, hint.text));
  print_cells("Numbers used", hint.because);
  print_cells("Mines used", hint.given);
  print_cells("Wrong flags", hint.wrong_flags);
  print_cells("Safe cells", hint.safe);
}

// Without running progress, which would talk over a screen reader ten times a second.
std::string race_news(const Race& race) {
  constexpr auto kHeadings = std::to_array({"Lobby", "Get ready", "Racing", "Standings"});
  std::string news = fmt::format("{}: {}", kHeadings.at(static_cast<size_t>(race.phase)), describe(race));
  for (const Racer& racer : race.phase == Phase::finished ? standings(race) : race.players) {
    news += fmt::format("\n  {}{}: {}{}", racer.rank > 0 ? fmt::format("{}. ", racer.rank) : "",
                        describe(racer.who), describe(racer, race.phase),
                        racer.who.id == race.host ? ", host" : "");
  }
  return news;
}

class LineMode {
 public:
  explicit LineMode(Session& session) : session_(session), state_(session.state()) {}

  void run() {
    if (isatty(STDIN_FILENO) != 0) say("Type help for the commands.");
    print_all();
    for (int number = 1; !quits_; ++number) {
      const std::optional<std::string> line = read_line();
      if (!line) return;
      try {
        if (const std::optional<Command> command = parse_command(*line)) obey(*command);
      } catch (const std::invalid_argument& error) {
        fmt::print(stderr, "line {}: {}\n", number, error.what());
      }
    }
  }

 private:
  std::optional<std::string> read_line() {
    for (;;) {
      if (auto line = lines_.take(); line || input_ended_) return line;
      listen(Wake::network_or_input);
      pollfd input{STDIN_FILENO, POLLIN, 0};
      if (poll(&input, 1, 0) <= 0) continue;
      std::array<char, 4096> bytes{};
      const ssize_t length = read(STDIN_FILENO, bytes.data(), bytes.size());
      input_ended_ = length <= 0;
      input_ended_ ? lines_.finish() : lines_.feed({bytes.data(), static_cast<size_t>(length)});
    }
  }

  void obey(const Command& command) {
    const auto with_choice = [&](const char* op, const char* key) {
      return command.choice.empty() ? Request{op} : Request{op, {{key, command.choice}}};
    };
    switch (command.verb) {
      case Verb::reveal:
      case Verb::flag:
      case Verb::chord:
        need_own_game();
        ask(move_request(name_of(command.verb), command.at));
        return print_game(*state_.game);
      case Verb::hint: return hint(with_choice("hint", "mode"));
      case Verb::odds: return odds(command.at);
      case Verb::timer:
        need_own_game();
        ask({"timer"});
        return say(fmt::format("Time: {} s, {}", seconds(state_.game->progress.elapsed, 3),
                               name_of(state_.game->progress.status)));
      case Verb::pause:
        need_own_game();
        ask({"timer", {{"action", state_.game_is(Status::paused) ? "resume" : "pause"}}});
        ask({"state"});
        return print_game(*state_.game);
      case Verb::new_game: return new_game(with_choice("new_game", "level"));
      case Verb::board: return print_all();
      case Verb::start: return start_race();
      case Verb::wait:
        need_race();
        return listen_until([&] { return !state_.race || state_.race_is(Phase::finished); });
      case Verb::help: return say(kLineHelp);
      case Verb::quit:
        quits_ = true;
        if (state_.race && session_.link() == Session::Link::online) ask({"race_leave"});
    }
  }

  void hint(const Request& request) {
    need_own_game();
    const Message reply = ask(request);
    if (!reply.changes.empty()) print_game(*state_.game);
    print_hint(reply.hint.value());
  }

  void odds(Point at) {
    need_own_game();
    const Size size = state_.game->board.size();
    if (!size.contains(at)) {
      throw std::invalid_argument(
          fmt::format("{} {} is outside the {}x{} board", at.x, at.y, size.width, size.height));
    }
    const Odds odds = ask({"probabilities"}).odds.value();
    const std::optional<double> chance = odds.of_mine.at(size.index(at));
    if (!chance) return say("That cell is open.");
    say(fmt::format("Chance of a mine: {}{}%", odds.exact ? "" : "about ", percent(*chance)));
  }

  void new_game(Request request) {
    if (state_.race) throw std::invalid_argument("you are in a race; start begins its next round");
    if (state_.game && request.fields.empty()) request.fields = board_fields(state_.game->spec);
    if (state_.game) request.fields["no_guess"] = state_.game->spec.no_guess;
    ask(request);
    print_all();
  }

  void start_race() {
    need_race();
    if (state_.race_is(Phase::finished) && state_.hosts()) ask({"race_rematch"});
    listen_until([&] { return !state_.race_is(Phase::finished); });
    if (state_.race_is(Phase::lobby) && state_.hosts()) {
      ask({"race_start"});
    } else if (state_.race_is(Phase::lobby) && state_.seat() != nullptr) {
      ask({"race_ready", {{"ready", true}}});
    }
    listen_until([&] { return !state_.race || state_.race->phase >= Phase::running; });
  }

  void need_race() const {
    if (!state_.race) throw std::invalid_argument("you are in no race; see minewire race and minewire join");
  }

  // In a room, an earlier solo game is not what the player means.
  void need_own_game() const {
    if (state_.race && !state_.has_race_game()) throw std::invalid_argument("you have no board until start");
    if (!state_.game) throw std::invalid_argument("there is no game; type new");
  }

  // A refusal is thrown like a bad line. A script that is merely too fast is made to wait.
  Message ask(const Request& request) {
    for (;;) {
      listen_until([&] { return session_.link() == Session::Link::online; });
      session_.send(request);
      std::optional<Message> reply;
      while (session_.awaits_reply()) reply = listen(Wake::network);
      if (!reply || reply->op.empty()) {
        listen_until([&] { return session_.link() == Session::Link::online; });
        throw std::invalid_argument(
            "the connection dropped before the answer; the board above is the server's");
      }
      if (reply->type != Type::error) return std::move(*reply);
      if (!reply->says_to_wait()) throw std::invalid_argument(reply->text);
      listen_until([again = Clock::now() + reply->retry] { return Clock::now() >= again; });
    }
  }

  template <class Condition>
  void listen_until(Condition met) {
    while (!met()) listen(Wake::network);
  }

  // Reports what arrives unasked.
  std::optional<Message> listen(Wake wake) {
    const bool was_lost = session_.link() == Session::Link::lost;
    std::optional<Message> message = session_.next_or_give_up(wake);
    if (!message) return message;
    if (message->type == Type::offline) {
      fmt::print(stderr, "Connection lost ({}). Reconnecting.\n", message->text);
    }
    if (message->type == Type::welcome && !message->text.empty()) {
      fmt::print(stderr, "minewire: {}\n", message->text);
    }
    if (message->type == Type::welcome && was_lost) {
      fmt::print(stderr, "Reconnected.\n");
      print_all();
    }
    if (message->type == Type::signed_out) say("You were signed out, and go on as a new guest.");
    if (message->type == Type::kicked) say("The host removed you from the race.");
    if (message->type == Type::game && !message->is_reply) print_game(*state_.game);
    if (message->type == Type::race) print_race_news();
    return message;
  }

  void print_race_news() {
    if (!state_.race) return;
    std::string news = race_news(*state_.race);
    if (news != last_news_) say(news);
    last_news_ = std::move(news);
  }

  void print_all() {
    last_news_.clear();
    print_race_news();
    if (!state_.game || (state_.race && !state_.has_race_game())) return;
    if (!state_.race) say(describe(state_.game->spec));
    print_game(*state_.game);
  }

  Session& session_;
  const State& state_;
  LineSplitter lines_;
  bool input_ended_ = false;
  bool quits_ = false;
  std::string last_news_;
};

}  // namespace

void run_line_mode(Session& session) {
  LineMode(session).run();
}

}  // namespace minewire::client
