#include "client/line/line_mode.hpp"

#include <poll.h>
#include <unistd.h>

#include "client/controls.hpp"
#include "client/line/command.hpp"
#include "client/line/news.hpp"
#include "client/line/printing.hpp"
#include "client/wording.hpp"

namespace minewire::client {
namespace {

constexpr std::string_view kLineHelp = R"(X is the column and Y the row, from 0 at the top left.
reveal X Y    open a cell
flag X Y      set or remove a flag
chord X Y     open the neighbours of a number that has all its flags
hint          explain a next move; also hint assist, hint auto
explain       the same by degrees: a nudge, then a step each time
odds X Y      the chance of a mine in a cell
timer         the time so far
pause         stop the clock, or start it again; in an event: sit out, or come back
board         print the board again
new           a new game; also new beginner, new intermediate, new expert
start         in a room or event: start it, or say that you are ready; waits for the board
wait          wait for the end of the race, the co-op game or the event
say WORDS     chat
who           the players, their round trips and pointers, and an event's standings
point X Y     in co-op: move your pointer; look X Y asks the others to look there
host CONTROL  end; chat, lock, together, hints, lag; mute, remove, pass or seat NAME;
              lives N; grace or delay SECONDS
leave         leave the room or the event
resume        after a race: go back to the game that it set aside
puzzle        a rated puzzle; also puzzle run, puzzle mine, or a theme: puzzle 1-2-1
answer X Y    answer the puzzle with a cell that is provably safe
progress      your puzzle rating, and how you do at each pattern
help          this list; also ?
quit          end the program
A first letter is enough, with h for hint, p for pause and r for reveal.
Symbols: . covered, F flag, 0 to 8 open, X opened mine, * missed mine, ! wrong flag.)";

class LineMode {
 public:
  explicit LineMode(Session& session) : session_(session), state_(session.state()) {}

  void run(const std::optional<Incoming>& puzzle) {
    if (isatty(STDIN_FILENO) != 0) say("Type help for the commands.");
    // The game follows the reply to a join in mid-game.
    while (state_.together() && state_.race_is(Phase::running) && !state_.has_race_game()) {
      session_.next_or_give_up(Wake::network);
    }
    if (puzzle) {
      show_puzzle(*puzzle);
    } else {
      news_.print_all();
    }
    for (int number = 1; !quits_; ++number) {
      const std::optional<std::string> line = read_line();
      if (!line) return;
      try {
        if (const std::optional<Command> command = parse_command(*line)) obey(*command);
      } catch (const std::invalid_argument& error) {
        fmt::print(stderr, "line {}: {}\n", number, error.what());
      } catch (const Refusal& refusal) {
        fmt::print(stderr, "line {}: {}\n", number, refusal.what());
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
      if (input_ended_) {
        lines_.finish();
      } else {
        lines_.feed({bytes.data(), static_cast<size_t>(length)});
      }
    }
  }

  void obey(const Command& command) {
    switch (command.verb) {
      case Verb::reveal: return move(request::Reveal{.target = own_game().target(command.at)});
      case Verb::flag: return move(request::Flag{.target = own_game().target(command.at)});
      case Verb::chord: return move(request::Chord{.target = own_game().target(command.at)});
      case Verb::hint:
        ask_for_hint(chosen<protocol::HelpMode>("mode", command));
        return print_slide("Hint", walkthrough_.answer());
      case Verb::explain: return explain();
      case Verb::odds: return odds(command.at);
      case Verb::timer:
        ask(request::Timer{.game = own_game().id});
        return say(fmt::format("Time: {} s, {}", seconds(state_.game->progress.elapsed_ms, 3),
                               name_of(state_.game->progress.status)));
      case Verb::pause: return pause();
      case Verb::new_: return new_game(chosen<Level>("level", command));
      case Verb::resume: return resume(chosen<Aside>("the game", command));
      case Verb::puzzle: return show_puzzle(ask(puzzle_request(command.choice)));
      case Verb::answer:
        if (!sitting_.awaits_answer()) {
          throw std::invalid_argument("no puzzle waits for an answer; type puzzle");
        }
        return show_puzzle(ask(sitting_.answer(command.at)));
      case Verb::progress: return show_progress();
      case Verb::board: return news_.print_all();
      case Verb::start: return controls_event(state_) ? start_in_event() : start_race();
      case Verb::wait: return wait_for_end();
      case Verb::say: ask(request::Say{.text = command.text}); return;
      case Verb::who:
        if (!state_.event) need_race();
        return news_.print_company();
      case Verb::look:
      case Verb::point:
        ask(request::PointAt{.target = own_game().target(command.at), .look = command.verb == Verb::look});
        return;
      case Verb::host:
        ask(request_for(choice_of<Control>("the control", command.choice), command.text, state_));
        return;
      case Verb::leave: return leave();
      case Verb::help: return say(kLineHelp);
      case Verb::quit:
        quits_ = true;
        if (state_.race && session_.link() == Session::Link::online) ask(request::RaceLeave{});
    }
  }

  template <class Enum>
  static std::optional<Enum> chosen(std::string_view field, const Command& command) {
    if (command.choice.empty()) return std::nullopt;
    return choice_of<Enum>(field, command.choice);
  }

  void move(const Request& request) {
    ask(request);
    print_game(*state_.game);
  }

  void ask_for_hint(std::optional<protocol::HelpMode> mode) {
    if (!ask(request::Hint{.mode = mode, .game = own_game().id}).changes().empty()) print_game(*state_.game);
  }

  void explain() {
    if (explains_ && walkthrough_.has_next()) {
      walkthrough_.next();
    } else if (explains_ || !walkthrough_.has_next()) {
      ask_for_hint(std::nullopt);
    }
    explains_ = true;
    const Slide& slide = *walkthrough_.slide();
    print_slide(walkthrough_.has_next() ? slide.title : "Hint", slide);
    if (walkthrough_.has_next()) say("Type explain to go on.");
  }

  void show_puzzle(const Incoming& heard) {
    sitting_.follow(heard, Clock::now());
    if (const auto* result = heard.as<message::PuzzleResult>()) say(describe(*result));
    print_puzzle(sitting_);
  }

  void show_progress() {
    const Incoming reply = ask(request::Learning{});
    for (const std::string& line : describe(std::get<message::Learning>(reply.content).learning)) say(line);
  }

  void odds(Point at) {
    const Size size = own_game().board.size();
    if (!size.contains(at)) {
      throw std::invalid_argument(
          fmt::format("{} {} is outside the {}x{} board", at.x, at.y, size.width, size.height));
    }
    ask(request::Probabilities{.game = own_game().id});
    const message::Analysis& odds = state_.odds.value();
    const std::optional<double> chance = odds.probabilities.at(size.index(at));
    if (!chance) return say("That cell is open.");
    say(fmt::format("Chance of a mine: {}{}%", odds.exact ? "" : "about ", percent(*chance)));
  }

  void new_game(std::optional<Level> level) {
    if (state_.race) throw std::invalid_argument("you are in a race; start begins its next round");
    protocol::BoardChoice board = state_.game ? board_like(state_.game->spec) : protocol::BoardChoice();
    if (level) board = {.level = level, .no_guess = board.no_guess, .grade = board.grade};
    ask(request::NewGame{.board = board});
    news_.print_all();
  }

  // The server refuses one who still races, so this forfeits nothing.
  void resume(std::optional<Aside> kind) {
    if (!kind) kind = state_.waiting_game();
    if (!kind) throw std::invalid_argument("no game of yours was set aside");
    ask(request::ResumeGame{.kind = *kind});
    if (state_.race) ask(request::RaceLeave{});
    news_.print_all();
  }

  void pause() {
    if (controls_event(state_)) {
      ask(toggle_of_sitting_out(state_));
      return;
    }
    ask(toggle_of_pause(own_game()));
    move(request::State{});
  }

  void leave() {
    if (controls_event(state_)) {
      ask(request::EventLeave{});
      return say("You have left the event.");
    }
    need_race();
    const std::string link = session_.home().race_link(state_.race->race.text);
    ask(request::RaceLeave{});
    say("You have left the room. Its link leads back: " + link);
  }

  void wait_for_end() {
    if (state_.event && (!state_.race || state_.race->event)) {
      return listen_until([&] { return !state_.in_event(); });
    }
    need_race();
    listen_until([&] {
      return !state_.race || state_.race_is(Phase::finished) || state_.race->voided.value_or(false);
    });
  }

  void start_in_event() {
    if (state_.organises() && state_.event_is(EventPhase::open)) {
      ask(request::EventStart{.event = state_.event->facts.event.text});
    }
    if (state_.place_is(protocol::EntrantStatus::paused)) ask(toggle_of_sitting_out(state_));
    listen_until([&] {
      return !state_.in_event() ||
             (state_.race_is(Phase::running) && (state_.seat() == nullptr || state_.game_under_way()));
    });
  }

  void start_race() {
    need_race();
    if (state_.race_is(Phase::finished) && state_.hosts()) ask(request::RaceRematch{});
    listen_until([&] { return !state_.race_is(Phase::finished); });
    if (state_.race_is(Phase::lobby) && !state_.awaits_opponent()) {
      if (state_.hosts()) {
        ask(request::RaceStart{});
      } else if (state_.seat() != nullptr) {
        ask(request::RaceReady{.ready = true});
      }
    }
    listen_until([&] { return !state_.race || state_.race->phase >= Phase::running; });
    if (state_.together()) {
      listen_until([&] { return !state_.race_is(Phase::running) || state_.has_race_game(); });
    }
  }

  void need_race() const {
    if (!state_.race) throw std::invalid_argument("you are in no race; see minewire race and minewire join");
  }

  // In a room, an earlier solo game is not what the player means.
  const Game& own_game() const {
    if (state_.race && !state_.has_race_game()) throw std::invalid_argument("you have no board until start");
    if (!state_.game) throw std::invalid_argument("there is no game; type new");
    return *state_.game;
  }

  // A refusal is thrown like a bad line. A script that is merely too fast is made to wait.
  Incoming ask(const Request& request) {
    for (;;) {
      listen_until([&] { return session_.link() == Session::Link::online; });
      session_.send(request);
      std::optional<Incoming> reply;
      while (session_.awaits_reply()) reply = listen(Wake::network);
      if (!reply || !reply->request) {
        listen_until([&] { return session_.link() == Session::Link::online; });
        throw std::invalid_argument(
            "the connection dropped before the answer; the board above is the server's");
      }
      if (reply->is<Ignored>()) throw std::invalid_argument("the answer was for another game");
      if (reply->error() == nullptr) return std::move(*reply);
      if (!reply->wait()) throw std::invalid_argument(reply->error()->message);
      listen_until([again = Clock::now() + *reply->wait()] { return Clock::now() >= again; });
    }
  }

  template <class Condition>
  void listen_until(Condition met) {
    while (!met()) listen(Wake::network);
  }

  // Reports what arrives unasked.
  std::optional<Incoming> listen(Wake wake) {
    const bool was_lost = session_.link() == Session::Link::lost;
    std::optional<Incoming> heard = session_.next_or_give_up(wake);
    if (!heard) return heard;
    walkthrough_.follow(*heard, state_);
    if (heard->is<message::Hint>()) explains_ = false;
    if (const auto* offline = heard->as<Offline>()) {
      fmt::print(stderr, "Connection lost ({}). Reconnecting.\n", offline->cause);
    }
    if (heard->is<message::Welcome>()) on_welcome(was_lost);
    if (heard->is<message::SignedOut>()) say("You were signed out, and go on as a new guest.");
    news_.report(*heard, walkthrough_);
    return heard;
  }

  void on_welcome(bool was_lost) {
    const std::string warning = session_.take_warning();
    if (!warning.empty()) fmt::print(stderr, "minewire: {}\n", warning);
    if (!was_lost) return;
    fmt::print(stderr, "Reconnected.\n");
    news_.print_all();
  }

  Session& session_;
  const State& state_;
  News news_{state_};
  LineSplitter lines_;
  Walkthrough walkthrough_;
  PuzzleSitting sitting_;
  bool explains_ = false;  // the walkthrough's slide has been printed
  bool input_ended_ = false;
  bool quits_ = false;
};

}  // namespace

void run_line_mode(Session& session, const std::optional<Incoming>& puzzle) {
  LineMode(session).run(puzzle);
}

}  // namespace minewire::client
