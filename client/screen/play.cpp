#include "client/screen/play.hpp"

#include "client/coop_wording.hpp"
#include "client/screen/board_view.hpp"
#include "client/screen/coop_view.hpp"
#include "client/screen/race_view.hpp"
#include "client/screen/steering.hpp"
#include "client/wording.hpp"

namespace minewire::client {
namespace {

constexpr int kScrollMargin = 2;
constexpr Millis kAutoplayStep{250};
constexpr Millis kPointerStep{100};

}  // namespace

Play::Play(Context& context) : context_(context), state_(context.state) {
  meet_game();
}

void Play::meet_game() {
  if (!state_.game) return;
  const Size size = state_.game->board.size();
  if (std::exchange(game_id_, state_.game->id) != state_.game->id) {
    cursor_ = state_.game->start.value_or(size.centre());
    view_.first = {cursor_.x - view_.cells.width / 2, cursor_.y - view_.cells.height / 2};
    // Help unranks a game, so it never carries over to the next.
    shows_odds_ = autoplays_ = false;
  }
  cursor_ = nearest_cell(size, cursor_);
  odds_stale_ = true;
  pointed_.reset();
}

template <class Move>
void Play::move() {
  autoplays_ = false;
  if (!state_.game->progress.result) context_.session.send(Move{.target = state_.game->target(cursor_)});
}

bool Play::press(const Input& input) {
  switch (input.key) {
    case ' ':
    case key::enter: open_or_chord(); return true;
    case 'f':
    case 'F': move<request::Flag>(); return true;
    case 'c':
    case 'C': move<request::Chord>(); return true;
    case key::left_click:
    case key::middle_click:
    case key::right_click: click(input); return true;
    case 'p': toggle_pause(); return true;
    case key::escape: autoplays_ = false; return true;
    default:
      return steer(input.key) || ask_for_help(input.key) || (state_.together() && press_together(input.key));
  }
}

bool Play::press_together(Key key) {
  const Game& game = *state_.game;
  if (key == 'V' && game.look) {
    cursor_ = nearest_cell(game.board.size(), {game.look->x, game.look->y});
    steered_by_mouse_ = false;
  } else if (key == 'v' && state_.seat() == nullptr) {
    context_.session.send(request::RaceJoin{.race = state_.race->race.text});
  } else if (key == 'v' && !game.progress.result) {
    context_.notice = "You asked the others to look here.";
    context_.session.send(request::PointAt{.target = game.target(cursor_), .look = true});
  }
  return key == 'v' || key == 'V';
}

void Play::share_pointer(SteadyTime now) {
  const bool plays = state_.together() && state_.has_race_game() && state_.seat() != nullptr;
  if (!plays || state_.game->progress.result || pointed_ == cursor_ || now < pointer_due_) return;
  if (context_.session.send(request::PointAt{.target = state_.game->target(cursor_)})) pointed_ = cursor_;
  pointer_due_ = now + kPointerStep;
}

bool Play::steer(Key key) {
  const std::optional<Point> cell = steered(state_.game->board.size(), cursor_, key);
  if (!cell) return false;
  cursor_ = *cell;
  steered_by_mouse_ = false;
  return true;
}

void Play::click(const Input& input) {
  const std::optional<Point> cell = view_.cell_at(input.at);
  if (!cell || !state_.game->board.size().contains(*cell)) return;
  cursor_ = *cell;
  steered_by_mouse_ = true;
  if (input.key == key::left_click) return open_or_chord();
  if (input.key == key::right_click) return move<request::Flag>();
  move<request::Chord>();
}

void Play::open_or_chord() {
  if (is_number(state_.game->board.at(cursor_))) return move<request::Chord>();
  move<request::Reveal>();
}

bool Play::ask_for_help(Key key) {
  switch (key) {
    case 'i':
    case 'I': hint(key == 'i'); return true;
    case key::backspace:
      walkthrough_.back();
      look_at_help();
      return true;
    case 't':
      context_.session.send(request::Hint{.mode = protocol::HelpMode::assist, .game = game_id_});
      return true;
    case 'u': autoplays_ = !autoplays_; return true;
    case 'o':
      shows_odds_ = odds_stale_ = !shows_odds_;
      // A fresh copy of the game also clears any odds that are still on their way.
      if (!shows_odds_) context_.session.send(request::State{});
      return true;
    default: return false;
  }
}

void Play::hint(bool by_degrees) {
  if (!is_explaining()) {
    wants_answer_ = !by_degrees;
    context_.session.send(request::Hint{.game = game_id_});
    return;
  }
  if (by_degrees) {
    walkthrough_.next();
  } else {
    walkthrough_.skip_to_answer();
  }
  look_at_help();
}

// The cursor brings the cell into view. A nudge takes it only as far as a number.
void Play::look_at_help() {
  const Slide* slide = walkthrough_.slide();
  if (slide == nullptr || (!slide->at && slide->because.empty())) return;
  cursor_ = nearest_cell(state_.game->board.size(), slide->at ? *slide->at : slide->because.front());
  steered_by_mouse_ = false;
}

void Play::toggle_pause() {
  const bool paused = state_.game_is(Status::paused);
  context_.session.send(toggle_of_pause(*state_.game));
  // A game that was met while paused came without its cells.
  if (paused) context_.session.send(request::State{});
}

void Play::on_message(const Incoming& heard) {
  walkthrough_.follow(heard, state_);
  if (heard.is<message::Game>() || heard.is<message::Welcome>()) meet_game();
  if (!heard.changes().empty()) odds_stale_ = true;
  follow_figures(heard);
  if (const auto* update = heard.as<message::Update>(); update != nullptr && state_.together()) {
    if (hits_a_mine(*update)) context_.notice = describe_move(state_, *update);
  }
  if (const auto* hint = heard.as<message::Hint>(); hint != nullptr && hint->by) {
    context_.notice = describe_friend(state_, *hint->by) + " asked for a hint.";
  }
  if (heard.is<message::Hint>() && heard.answers<request::Hint>()) {
    // Assist and autoplay have acted on their answer already.
    if (wants_answer_ || std::get<request::Hint>(*heard.request).mode) walkthrough_.skip_to_answer();
    look_at_help();
  }
  const bool for_odds = heard.answers<request::Probabilities>();
  if (heard.error() == nullptr || (!for_odds && !heard.answers<request::Hint>())) return;
  if (heard.error()->retry_ms > Millis{}) {
    help_due_ = Clock::now() + *heard.error()->retry_ms;
    odds_stale_ = true;
    if (autoplays_ || for_odds) context_.notice.clear();
  } else {
    shows_odds_ = autoplays_ = false;
  }
}

void Play::follow_figures(const Incoming& heard) {
  if (const auto* figures = heard.as<protocol::Figures>()) figures_ = *figures;
  if (!state_.game || state_.game->id == measured_game_) return;
  figures_.reset();
  const auto& result = state_.game->progress.result;
  if (!result || !result->disclosure || !result->saved.value_or(false) || state_.race) return;
  measured_game_ = state_.game->id;
  context_.session.fetch(fmt::format("games/{}/figures", measured_game_.text));
}

void Play::tick(SteadyTime now) {
  share_pointer(now);
  if (!state_.game || state_.game->progress.result) shows_odds_ = autoplays_ = false;
  if (context_.session.awaits_reply() || now < help_due_ || state_.game_is(Status::paused)) return;
  if (shows_odds_ && odds_stale_) {
    odds_stale_ = !context_.session.send(request::Probabilities{.game = game_id_});
  } else if (autoplays_) {
    context_.session.send(request::Hint{.mode = protocol::HelpMode::auto_, .game = game_id_});
    help_due_ = now + kAutoplayStep;
  }
}

std::vector<std::pair<std::string, Style>> Play::commentary(SteadyTime now) const {
  const Game& game = *state_.game;
  std::vector<std::pair<std::string, Style>> lines;
  if (!context_.notice.empty()) lines.emplace_back(context_.notice, kAccent);
  if (const protocol::Pointing* look = state_.fresh_look(now)) {
    lines.emplace_back(describe_look(state_, *look) + " V goes there.", kAccent);
  }
  if (game.progress.result) {
    Style style{state_.game_is(Status::won) ? Ink::good : Ink::bad, Paper::plain, true};
    for (const std::string& line : describe_result(game)) lines.emplace_back(line, std::exchange(style, {}));
    if (figures_) lines.emplace_back(describe(*figures_), Style{});
    if (state_.race_is(Phase::running) && !state_.together()) {
      lines.emplace_back("The others are still racing.", Style{});
    }
  } else if (state_.game_is(Status::paused)) {
    lines.emplace_back("Paused. Press p to go on.", kStrong);
  } else if (const Millis frozen = state_.frozen_for(now); frozen > Millis{}) {
    lines.emplace_back(fmt::format("A mine! Frozen for {} s", seconds(frozen, 1)),
                       Style{Ink::bad, Paper::plain, true});
  } else if (autoplays_) {
    lines.emplace_back("The solver is playing. Press u to stop it.", Style{});
  } else if (const Slide* slide = walkthrough_.slide(); slide != nullptr && !slide->text.empty()) {
    lines.emplace_back(slide->title + (slide->title.empty() ? "" : ": ") + slide->text, Style{});
  } else if (state_.game_is(Status::ready) && !state_.odds) {
    lines.emplace_back("Open every cell without a mine. Move with the arrows, or click.", Style{});
    if (game.start) lines.emplace_back("Start at the marked cell: no other is sure to be safe.", Style{});
  }
  if (state_.odds && !state_.game_is(Status::paused)) lines.emplace_back(describe_odds(state_), Style{});
  if (const auto waiting = state_.waiting_game(); waiting && !state_.race) {
    lines.emplace_back(fmt::format("Press z to go back to {}.", describe(*waiting)), kAccent);
  }
  if (state_.event && !state_.race) lines.emplace_back("Press E to see the event.", kFaint);
  return lines;
}

int Play::draw(Canvas& canvas, SteadyTime now) {
  const Size size = state_.game->board.size();
  view_.fit(size, canvas.size, state_.race.has_value());
  // The board must not slide away from under the mouse.
  view_.follow(size, cursor_, steered_by_mouse_ ? 0 : kScrollMargin);
  draw_board(canvas, state_, walkthrough_.slide(), view_, cursor_, now);
  const Point panel{view_.right() + 2, view_.corner.y - 1};
  if (state_.together()) {
    draw_friends(canvas, state_, view_, cursor_, now);
  } else if (state_.race) {
    draw_race_panel(canvas, state_, panel, view_.bottom(), now);
  }
  int y = view_.bottom() + 1;
  for (const auto& [text, style] : commentary(now)) y = canvas.paragraph(y, text, style);
  canvas.wants_mouse = true;
  return y;
}

}  // namespace minewire::client
