#include "client/screen/play.hpp"

#include "client/screen/board_view.hpp"
#include "client/screen/race_view.hpp"
#include "client/wording.hpp"

namespace minewire::client {
namespace {

constexpr int kStride = 5;
constexpr int kScrollMargin = 2;
constexpr Millis kAutoplayStep{250};

struct Steering {
  std::array<Key, 3> keys;
  Point step;
};

constexpr auto kSteering = std::to_array<Steering>({{{key::up, 'w', 'k'}, {0, -1}},
                                                    {{key::down, 's', 'j'}, {0, 1}},
                                                    {{key::left, 'a', 'h'}, {-1, 0}},
                                                    {{key::right, 'd', 'l'}, {1, 0}},
                                                    {{key::far_up, 'W', 'K'}, {0, -kStride}},
                                                    {{key::far_down, 'S', 'J'}, {0, kStride}},
                                                    {{key::far_left, 'A', 'H'}, {-kStride, 0}},
                                                    {{key::far_right, 'D', 'L'}, {kStride, 0}},
                                                    {{key::page_up}, {0, -kMaxSide}},
                                                    {{key::page_down}, {0, kMaxSide}},
                                                    {{key::home}, {-kMaxSide, 0}},
                                                    {{key::end}, {kMaxSide, 0}}});

Point nearest_cell(Size size, Point to) {
  return {std::clamp(to.x, 0, size.width - 1), std::clamp(to.y, 0, size.height - 1)};
}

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
}

bool Play::press(const Input& input) {
  switch (input.key) {
    case ' ':
    case key::enter: open_or_chord(); return true;
    case 'f':
    case 'F': move("flag"); return true;
    case 'c':
    case 'C': move("chord"); return true;
    case key::left_click:
    case key::middle_click:
    case key::right_click: click(input); return true;
    case 'p': toggle_pause(); return true;
    case key::escape: autoplays_ = false; return true;
    default: return steer(input.key) || ask_for_help(input.key);
  }
}

bool Play::steer(Key key) {
  for (const auto& [keys, step] : kSteering) {
    if (key == 0 || std::ranges::find(keys, key) == keys.end()) continue;
    cursor_ = nearest_cell(state_.game->board.size(), {cursor_.x + step.x, cursor_.y + step.y});
    steered_by_mouse_ = false;
    return true;
  }
  return false;
}

void Play::click(const Input& input) {
  const std::optional<Point> cell = view_.cell_at(input.at);
  if (!cell || !state_.game->board.size().contains(*cell)) return;
  cursor_ = *cell;
  steered_by_mouse_ = true;
  if (input.key == key::left_click) return open_or_chord();
  move(input.key == key::right_click ? "flag" : "chord");
}

void Play::open_or_chord() {
  move(is_number(state_.game->board.at(cursor_)) ? "chord" : "reveal");
}

void Play::move(std::string_view op) {
  autoplays_ = false;
  if (!state_.game->progress.result) context_.session.send(move_request(op, cursor_));
}

bool Play::ask_for_help(Key key) {
  switch (key) {
    case 'i': context_.session.send({"hint"}); return true;
    case 't': context_.session.send({"hint", {{"mode", "assist"}}}); return true;
    case 'u': autoplays_ = !autoplays_; return true;
    case 'o':
      shows_odds_ = odds_stale_ = !shows_odds_;
      // A fresh copy of the game also clears any odds that are still on their way.
      if (!shows_odds_) context_.session.send({"state"});
      return true;
    default: return false;
  }
}

void Play::toggle_pause() {
  const bool paused = state_.game_is(Status::paused);
  context_.session.send({"timer", {{"action", paused ? "resume" : "pause"}}});
  // A game that was met while paused came without its cells.
  if (paused) context_.session.send({"state"});
}

void Play::on_message(const Message& message) {
  if (message.game) meet_game();
  if (!message.changes.empty()) odds_stale_ = true;
  if (message.hint && state_.game) {
    cursor_ = nearest_cell(state_.game->board.size(), message.hint->at);
    steered_by_mouse_ = false;
  }
  if (message.type != Type::error || (message.op != "hint" && message.op != "probabilities")) return;
  if (message.retry > Millis{}) {
    help_due_ = Clock::now() + message.retry;
    odds_stale_ = true;
    if (autoplays_ || message.op == "probabilities") context_.notice.clear();
  } else {
    shows_odds_ = autoplays_ = false;
  }
}

void Play::tick(Moment now) {
  if (!state_.game || state_.game->progress.result) shows_odds_ = autoplays_ = false;
  if (context_.session.awaits_reply() || now < help_due_ || state_.game_is(Status::paused)) return;
  if (shows_odds_ && odds_stale_) {
    odds_stale_ = !context_.session.send({"probabilities"});
  } else if (autoplays_) {
    context_.session.send({"hint", {{"mode", "auto"}}});
    help_due_ = now + kAutoplayStep;
  }
}

std::vector<std::pair<std::string, Style>> Play::commentary(Moment now) const {
  const Game& game = *state_.game;
  std::vector<std::pair<std::string, Style>> lines;
  if (!context_.notice.empty()) lines.emplace_back(context_.notice, kAccent);
  if (game.progress.result) {
    Style style{state_.game_is(Status::won) ? Ink::good : Ink::bad, Paper::plain, true};
    for (const std::string& line : describe_result(game)) lines.emplace_back(line, std::exchange(style, {}));
    if (state_.race_is(Phase::running)) lines.emplace_back("The others are still racing.", Style{});
  } else if (state_.game_is(Status::paused)) {
    lines.emplace_back("Paused. Press p to go on.", kStrong);
  } else if (const Millis frozen = state_.frozen_for(now); frozen > Millis{}) {
    lines.emplace_back(fmt::format("A mine! Frozen for {} s", seconds(frozen, 1)),
                       Style{Ink::bad, Paper::plain, true});
  } else if (autoplays_) {
    lines.emplace_back("The solver is playing. Press u to stop it.", Style{});
  } else if (state_.hint && !state_.hint->text.empty()) {
    lines.emplace_back(state_.hint->text, Style{});
  } else if (state_.game_is(Status::ready) && !state_.odds) {
    lines.emplace_back("Open every cell without a mine. Move with the arrows, or click.", Style{});
    if (game.start) lines.emplace_back("Start at the marked cell: no other is sure to be safe.", Style{});
  }
  if (state_.odds && !state_.game_is(Status::paused)) lines.emplace_back(describe_odds(state_), Style{});
  return lines;
}

void Play::draw(Canvas& canvas, Moment now) {
  const Size size = state_.game->board.size();
  view_.fit(size, canvas.size, state_.race.has_value());
  // The board must not slide away from under the mouse.
  view_.follow(size, cursor_, steered_by_mouse_ ? 0 : kScrollMargin);
  draw_board(canvas, state_, view_, cursor_, now);
  const Point panel{view_.right() + 2, view_.corner.y - 1};
  if (state_.race) draw_race_panel(canvas, state_, panel, view_.bottom(), now);
  int y = view_.bottom() + 1;
  for (const auto& [text, style] : commentary(now)) y = canvas.paragraph(y, text, style);
  canvas.wants_mouse = true;
}

}  // namespace minewire::client
