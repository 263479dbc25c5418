#include "client/screen/full_screen.hpp"

#include "client/screen/menus.hpp"
#include "client/screen/play.hpp"
#include "client/screen/room.hpp"
#include "client/screen/terminal.hpp"
#include "client/wording.hpp"
#include "common/level.hpp"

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

class FullScreen {
 public:
  explicit FullScreen(Session& session) : session_(session), state_(session.state()), context_(session) {}

  void run() {
    while (!quits_ && Terminal::caught_signal() == 0) {
      play_.tick(Clock::now());
      draw();
      for (auto message = session_.next(kFrame, Wake::network_or_input); message;
           message = session_.next({}, Wake::network)) {
        on_message(*message);
      }
      for (const Input& input : terminal_.read()) {
        if (!quits_) press(input);
      }
    }
    if (quits_ && state_.race) leave_for_good();
  }

 private:
  bool shows_board() const {
    if (!state_.race) return state_.game.has_value();
    return state_.has_race_game() && (state_.race_is(Phase::running) || reviews_board_);
  }

  bool is_racing() const {
    return state_.seat() != nullptr &&
           (state_.race_is(Phase::countdown) || (state_.has_race_game() && state_.game_under_way()));
  }

  void on_message(const Message& message) {
    // A move that was on its way when a mine went off is no news.
    const bool late = message.code == "frozen" || (message.code == "game_over" && message.op != "hint");
    if (message.type == Type::error && !late) context_.notice = explain(message);
    if (message.type == Type::kicked) context_.notice = "The host removed you from the race.";
    if (message.type == Type::signed_out) context_.notice = "You are signed out, and go on as a new guest.";
    if (message.type == Type::offline) was_offline_ = true;
    if (message.type == Type::welcome && std::exchange(was_offline_, false)) context_.notice = "Reconnected.";
    if (!message.text.empty() && message.type == Type::welcome) context_.notice = as_sentence(message.text);
    play_.on_message(message);
    menus_.on_message(message);
    follow_race();

    // Outside a room there is always a game to play.
    if (state_.game) last_spec_ = state_.game->spec;
    const bool needs_game = !state_.race && (!state_.game || state_.game->kind == "race");
    if (needs_game && !session_.awaits_reply() && message.op != "new_game") {
      start_game(board_fields(last_spec_));
    }
  }

  std::string explain(const Message& error) const {
    if (error.code == "paused") return "";
    if (error.code == "not_allowed" && is_racing()) return "That is not allowed while you race.";
    return as_sentence(error.text);
  }

  void follow_race() {
    const std::optional<Phase> phase = state_.race ? std::optional(state_.race->phase) : std::nullopt;
    if (std::exchange(last_phase_, phase) == phase) return;
    reviews_board_ = false;
    if (phase) context_.notice.clear();
    if (is_racing()) menus_.close();
  }

  void press(const Input& input) {
    context_.begin_key(input.key);
    if (session_.link() == Link::replaced && input.key == key::enter) return session_.reclaim();
    if (menus_.is_open()) return menus_.press(input);
    if (shows_board() ? play_.press(input) : state_.race && room_.press(input.key)) return;
    switch (input.key) {
      case 'q':
        quits_ = !is_racing() || context_.confirm("That gives up the race. Press q again to quit.");
        return;
      case '?': return menus_.open_help();
      case 'b': return menus_.open_leaderboard();
      case 'm': return menus_.open_account();
      default: break;
    }
    if (state_.race) return press_in_race(input.key);
    if (state_.game) press_alone(input.key);
  }

  void press_in_race(Key key) {
    if (key == key::tab && state_.race_is(Phase::finished)) reviews_board_ = !reviews_board_;
    if (key == '+' && state_.race_is(Phase::lobby)) menus_.open_computers();
    if (key == 'x' && (!is_racing() || context_.confirm("That gives up the race. Press x again to leave."))) {
      session_.send({"race_leave"});
    }
  }

  void press_alone(Key key) {
    BoardSpec spec = state_.game->spec;
    if (const auto level = level_for(key)) {
      if (context_.may_abandon_game()) start_game({{"level", *level}, {"no_guess", spec.no_guess}});
      return;
    }
    switch (key) {
      case 'g': spec.no_guess = !spec.no_guess; [[fallthrough]];
      case 'n':
        if (!context_.may_abandon_game()) return;
        [[fallthrough]];
      case key::f2: return start_game(board_fields(spec));
      case '4': return menus_.open_custom_board();
      case 'r': return menus_.open_races();
      case 'y': return menus_.open_daily();
      default: return;
    }
  }

  void start_game(Fields board) { session_.send({"new_game", std::move(board)}); }

  // Otherwise the room would keep the seat, and wait for its player to come back.
  void leave_for_good() {
    session_.send({"race_leave"});
    const Moment deadline = Clock::now() + kTimeToLeave;
    while (session_.awaits_reply() && Clock::now() < deadline) session_.next(kFrame, Wake::network);
  }

  void draw() {
    Canvas canvas{terminal_.size()};
    if (canvas.size.width < kLeastScreen.width || canvas.size.height < kLeastScreen.height) {
      canvas.paragraph(0, "The window is too small.");
      return terminal_.show(canvas);
    }
    draw_title(canvas);
    if (menus_.is_open()) {
      menus_.draw(canvas);
    } else if (shows_board()) {
      play_.draw(canvas, Clock::now());
      canvas.footer(board_keys());
    } else if (state_.race) {
      room_.draw(canvas, Clock::now());
      canvas.footer(room_.keys());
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

  void draw_title(Canvas& canvas) const {
    std::string title = "Minewire";
    if (state_.race) {
      title += "  Race " + state_.race->code;
    } else if (state_.game) {
      title += (state_.game->kind == "daily" ? "  Daily: " : "  ") + describe(state_.game->spec);
    }
    const std::string name = describe(state_.me);
    const int room = canvas.size.width - width_of(name) - 2;
    canvas.bar(0, room > width_of(title) ? fit(title, room) + name : title);
  }

  std::string_view board_keys() const {
    if (state_.race_is(Phase::finished)) return "Tab standings  x leave  ? help  q quit";
    if (state_.race) {
      return is_racing() ? "Space open  f flag  c chord  x leave  ? help  q quit" : "x leave  ? help  q quit";
    }
    if (state_.game_under_way()) {
      return "Space open  f flag  c chord  i hint  o odds  p pause  n new  ? help  q quit";
    }
    if (state_.game_is(Status::ready)) {
      return "Space open  f flag  1 2 3 level  r race  y daily  m account  ? help  q quit";
    }
    return "n new  1 2 3 level  r race  y daily  b leaderboard  m account  ? help  q quit";
  }

  Session& session_;
  const State& state_;
  Context context_;
  Play play_{context_};
  Room room_{context_};
  Menus menus_{context_};
  Terminal terminal_;
  BoardSpec last_spec_ =
      state_.game ? state_.game->spec : BoardSpec{"", size_of(Level::beginner), mines_of(Level::beginner)};
  std::optional<Phase> last_phase_;
  bool reviews_board_ = false;
  bool was_offline_ = false;
  bool quits_ = false;
};

}  // namespace

void run_full_screen(Session& session) {
  FullScreen(session).run();
}

}  // namespace minewire::client
