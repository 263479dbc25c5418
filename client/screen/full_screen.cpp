#include "client/screen/full_screen.hpp"

#include "client/screen/chat.hpp"
#include "client/screen/event_view.hpp"
#include "client/screen/menus.hpp"
#include "client/screen/play.hpp"
#include "client/screen/puzzle_view.hpp"
#include "client/screen/room.hpp"
#include "client/screen/terminal.hpp"
#include "client/wording.hpp"

namespace minewire::client {
namespace {

using Link = Session::Link;

// The clock shows tenths.
constexpr Millis kFrame{100};
constexpr Millis kTimeToLeave{1000};
constexpr Size kLeastScreen{24, 10};

std::string as_sentence(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
  return text + '.';
}

// A move that was on its way when a mine went off, or when another game began, is no news. Nor is
// a pointer that was refused.
bool is_late(const Incoming& refusal) {
  if (refusal.answers<request::PointAt>()) return !std::get<request::PointAt>(*refusal.request).look;
  return refusal.refuses(ErrorCode::frozen) || refusal.refuses(ErrorCode::stale_game) ||
         (refusal.refuses(ErrorCode::game_over) && !refusal.answers<request::Hint>());
}

// After hard comes any.
protocol::Spec with_next_grade(protocol::Spec spec) {
  const int next = spec.grade ? static_cast<int>(*spec.grade) + 1 : 0;
  spec.grade = spec.grade == Grade::hard ? std::nullopt : std::optional(static_cast<Grade>(next));
  spec.no_guess = true;
  return spec;
}

class FullScreen {
 public:
  explicit FullScreen(Session& session) : session_(session), state_(session.state()), context_(session) {}

  // Returns what to print once the screen is gone.
  std::string run(const std::optional<Incoming>& puzzle) {
    if (puzzle) on_message(*puzzle);
    while (!quits_ && Terminal::caught_signal() == 0) {
      play_.tick(Clock::now());
      puzzles_.tick(Clock::now());
      draw();
      for (auto heard = session_.next(kFrame, Wake::network_or_input); heard;
           heard = session_.next({}, Wake::network)) {
        on_message(*heard);
      }
      for (const Input& input : terminal_.read()) {
        if (!quits_) press(input);
      }
    }
    std::string farewell = way_back();
    if (quits_ && state_.race) leave_for_good();
    return farewell;
  }

 private:
  std::string way_back() const {
    if (!state_.together() || !state_.race_is(Phase::running)) return "";
    return "To come back: minewire join " + session_.home().race_link(state_.race->race.text);
  }

  bool shows_board() const {
    if (event_.is_open()) return false;
    if (!state_.race) return state_.game.has_value();
    return state_.has_race_game() && (state_.race_is(Phase::running) || reviews_board_);
  }

  bool is_racing() const {
    return state_.seat() != nullptr && !state_.together() &&
           (state_.race_is(Phase::countdown) || (state_.has_race_game() && state_.game_under_way()));
  }

  void on_message(const Incoming& heard) {
    if (heard.error() != nullptr && !is_late(heard)) context_.notice = explain(*heard.error());
    if (heard.is<message::Kicked>()) context_.notice = "The host removed you from the race.";
    if (heard.is<message::SignedOut>()) context_.notice = "You are signed out, and go on as a new guest.";
    if (heard.is<Offline>()) was_offline_ = true;
    if (heard.is<message::Welcome>()) on_welcome();
    if (heard.is<message::Game>() && heard.answers<request::ResumeGame>()) {
      context_.notice += context_.notice.empty() ? "" : " ";
      context_.notice += "This is the game that the race set aside.";
    }
    play_.on_message(heard);
    puzzles_.on_message(heard);
    menus_.on_message(heard);
    chat_.on_message(heard);
    event_.on_message(heard);
    follow_race();
    if (is_racing()) puzzles_.close();
    if (is_racing()) event_.show_over_round(false);
    if (state_.game) last_board_ = board_like(state_.game->spec);
    // A refusal to give a game is not answered by asking again.
    const bool refused = heard.answers<request::NewGame>() ||
                         (heard.answers<request::ResumeGame>() && !heard.refuses(ErrorCode::no_game));
    if (!refused && !session_.awaits_reply()) keep_a_game();
  }

  void on_welcome() {
    if (std::exchange(was_offline_, false)) context_.notice = "Reconnected.";
    const std::string warning = session_.take_warning();
    if (!warning.empty()) context_.notice = as_sentence(warning);
  }

  // Outside a room and an event there is always a game to play.
  void keep_a_game() {
    if (state_.race || event_.is_open()) return;
    if (state_.game && state_.game->kind != GameKind::race && state_.game->kind != GameKind::coop) return;
    if (state_.waiting_game()) return resume_game();
    start_game(last_board_);
  }

  std::string explain(const body::Error& error) const {
    if (error.code == ErrorCode::paused) return "";
    if (error.code == ErrorCode::not_allowed && is_racing()) return "That is not allowed while you race.";
    return as_sentence(error.message);
  }

  void follow_race() {
    const std::optional<Phase> phase = state_.race ? std::optional(state_.race->phase) : std::nullopt;
    if (std::exchange(last_phase_, phase) == phase) return;
    reviews_board_ = false;
    standings_unseen_ = phase == Phase::finished;
    if (phase) context_.notice.clear();
    if (is_racing()) menus_.close();
  }

  void press(const Input& input) {
    context_.begin_key(input.key);
    if (session_.link() == Link::replaced && input.key == key::enter) return session_.reclaim();
    if (menus_.is_open()) return menus_.press(input);
    if (chat_.press(input) || press_in_view(input)) return;
    switch (input.key) {
      case 'q':
        quits_ = !is_racing() || context_.confirm("That gives up the race. Press q again to quit.");
        return;
      case '?': return menus_.open_help();
      case 'b': return menus_.open_leaderboard();
      case 'm': return menus_.open_account();
      case 'E': return event_.open();
      case 'O':
        if (controls_event(state_) ? state_.organises() : state_.hosts()) menus_.open_controls();
        return;
      default: break;
    }
    if (input.key == 'e' && (puzzles_.is_open() || !state_.race)) return menus_.open_puzzles();
    if (puzzles_.is_open()) return;
    if (state_.race) return press_in_race(input.key);
    if (shows_board()) press_alone(input.key);
  }

  bool press_in_view(const Input& input) {
    if (puzzles_.is_open()) return puzzles_.press(input);
    if (event_.is_open()) {
      const bool taken = event_.press(input.key);
      if (taken) keep_a_game();
      return taken;
    }
    if (input.key == 'p' && state_.race && state_.race->event) {
      return session_.send(toggle_of_sitting_out(state_));
    }
    return shows_board() ? play_.press(input) : state_.race && room_.press(input.key);
  }

  void press_in_race(Key key) {
    if (key == key::tab && state_.race_is(Phase::finished)) reviews_board_ = !reviews_board_;
    if (key == key::tab && !is_racing()) event_.show_over_round(state_.race->event.has_value());
    if (key == '+' && state_.race_is(Phase::lobby)) menus_.open_computers();
    if (key != 'x' || (is_racing() && !context_.confirm("That gives up the race. Press x again to leave."))) {
      return;
    }
    // An event would seat its spectator again at once.
    if (state_.race->event && state_.seat() == nullptr) {
      if (!state_.entered() || context_.confirm("Press x again to leave the event.")) {
        session_.send(request::EventLeave{});
      }
      return;
    }
    context_.notice = way_back();
    session_.send(request::RaceLeave{});
  }

  void press_alone(Key key) {
    protocol::Spec spec = state_.game->spec;
    if (const auto level = level_for(key)) {
      if (context_.may_abandon_game()) {
        start_game({.level = level, .no_guess = spec.no_guess, .grade = spec.grade});
      }
      return;
    }
    switch (key) {
      case 'G':
        if (context_.may_abandon_game()) start_game(board_like(with_next_grade(spec)));
        return;
      case 'g': spec.no_guess = !spec.no_guess; [[fallthrough]];
      case 'n':
        if (!context_.may_abandon_game()) return;
        [[fallthrough]];
      case key::f2: return start_game(board_like(spec));
      case 'z':
        if (state_.waiting_game()) resume_game();
        return;
      case '4': return menus_.open_custom_board();
      case 'r': return menus_.open_races();
      case 'y': return menus_.open_daily();
      default: return;
    }
  }

  void start_game(const protocol::BoardChoice& board) { session_.send(request::NewGame{.board = board}); }
  void resume_game() { session_.send(request::ResumeGame{.kind = *state_.waiting_game()}); }

  // Otherwise the room would keep the seat, and wait for its player to come back.
  void leave_for_good() {
    session_.send(request::RaceLeave{});
    const SteadyTime deadline = Clock::now() + kTimeToLeave;
    while (session_.awaits_reply() && Clock::now() < deadline) session_.next(kFrame, Wake::network);
  }

  void draw() {
    Canvas canvas{terminal_.size()};
    if (canvas.size.width < kLeastScreen.width || canvas.size.height < kLeastScreen.height) {
      canvas.paragraph(0, "The window is too small.");
      return terminal_.show(canvas);
    }
    draw_title(canvas);
    if (!menus_.is_open()) standings_unseen_ = false;
    if (menus_.is_open()) {
      menus_.draw(canvas);
      if (standings_unseen_) canvas.alert("The standings are out.  Esc see them");
    } else if (puzzles_.is_open()) {
      puzzles_.draw(canvas, Clock::now());
    } else if (shows_board()) {
      const int free_row = play_.draw(canvas, Clock::now());
      canvas.footer(board_keys());
      chat_.draw(canvas, free_row);
    } else if (event_.is_open()) {
      draw_above_chat(canvas, event_);
    } else if (state_.race) {
      draw_above_chat(canvas, room_);
    } else {
      canvas.paragraph(2, context_.notice, kAccent);
      canvas.footer("q quit");
    }
    if (session_.link() == Link::lost) canvas.alert("Connection lost. Reconnecting...  q quit");
    if (session_.link() == Link::replaced) {
      canvas.alert("You are now playing elsewhere.  Enter play here again  q quit");
    }
    terminal_.show(canvas);
  }

  template <class View>
  void draw_above_chat(Canvas& canvas, View& view) {
    const int rows = chat_.rows_wanted(canvas.size);
    canvas.size.height -= rows;
    view.draw(canvas, Clock::now());
    canvas.size.height += rows;
    canvas.footer(view.keys());
    chat_.draw(canvas, canvas.size.height - 1 - rows);
  }

  void draw_title(Canvas& canvas) const {
    std::string title = "Minewire";
    if (puzzles_.is_open()) {
      title += "  Puzzles";
    } else if (event_.is_open() || (state_.event && state_.race && state_.race->event)) {
      title += "  Event " + state_.event->facts.name;
      if (state_.race && state_.event->round) title += fmt::format(", round {}", *state_.event->round);
      if (state_.place_is(protocol::EntrantStatus::paused)) title += " (paused)";
    } else if (state_.race) {
      title += (state_.together() ? "  Together " : "  Race ") + state_.race->race.text;
    } else if (state_.game) {
      title += (state_.game->kind == GameKind::daily ? "  Daily: " : "  ") + describe(state_.game->spec);
    }
    const std::string name = describe(state_.me);
    const int room = canvas.size.width - width_of(name) - 2;
    canvas.bar(0, room > width_of(title) ? fit(title, room) + name : title);
  }

  std::string_view board_keys() const {
    if (state_.race_is(Phase::finished)) return "Tab standings  x leave  ? help  q quit";
    if (state_.together()) {
      return state_.seat() == nullptr
                 ? "v play  / chat  x leave  ? help  q quit"
                 : "Space open  f flag  v look here  i hint  / chat  x leave  ? help  q quit";
    }
    if (state_.race && state_.race->event && !is_racing()) return room_.keys();
    if (state_.race) {
      return is_racing() ? "Space open  f flag  c chord  x leave  ? help  q quit"
                         : "/ chat  x leave  ? help  q quit";
    }
    if (play_.is_explaining()) return "f flag  i go on  I the answer  Backspace back  ? help  q quit";
    if (state_.game_under_way()) {
      return "Space open  f flag  c chord  i hint  o odds  p pause  n new  ? help  q quit";
    }
    if (state_.game_is(Status::ready)) {
      return "Space open  f flag  1 2 3 level  r race  y daily  e puzzles  ? help  q quit";
    }
    return "n new  1 2 3 level  r race  y daily  b leaderboard  m account  ? help  q quit";
  }

  Session& session_;
  const State& state_;
  Context context_;
  Play play_{context_};
  PuzzleView puzzles_{context_};
  Room room_{context_};
  EventView event_{context_};
  Chat chat_{context_};
  Menus menus_{context_};
  Terminal terminal_;
  protocol::BoardChoice last_board_ = state_.game ? board_like(state_.game->spec) : protocol::BoardChoice();
  std::optional<Phase> last_phase_;
  bool reviews_board_ = false;
  bool standings_unseen_ = false;
  bool was_offline_ = false;
  bool quits_ = false;
};

}  // namespace

void run_full_screen(Session& session, const std::optional<Incoming>& puzzle) {
  const std::string farewell = FullScreen(session).run(puzzle);
  if (!farewell.empty()) fmt::print("{}\n", farewell);
}

}  // namespace minewire::client
