#include "server/formats/playback.hpp"

#include <utility>

#include "server/formats/readers.hpp"

namespace minewire::formats {

void check_mode(int mode) {
  constexpr int kFirstRecursive = 11;
  constexpr int kLastRecursive = 16;
  if (mode >= kFirstRecursive && mode <= kLastRecursive) {
    kOtherRules.reject("it was played in mode {}, whose recursive chords or flags are not supported", mode);
  }
}

Playback::Playback(Layout layout, Setup setup)
    : setup_(setup),
      game_({}, {.spec = {layout.size(), layout.mines(), FirstClick::safe}, .kind = GameKind::practice}),
      questioned_(layout.size().cells()) {
  if (setup.cell_pixels < 1) kDamaged.reject("its cells are {} pixels wide", setup.cell_pixels);
  game_.lay(std::make_shared<const Layout>(std::move(layout)), std::nullopt);
}

void Playback::feed(MouseEvent event) {
  if (game_.over()) return;
  now_ = Instant(event.time);
  latest_ = game_.status() == Status::ready ? now_ : std::max(latest_, now_);
  const std::optional<Point> cell = cell_at(event.at);
  switch (event.input) {
    case Input::motion: return;
    case Input::switch_marks: setup_.question_marks = !setup_.question_marks; return;
    case Input::standing_flag: return play(Action::toggle_flag, cell);
    case Input::left_down:
    case Input::shift_left_down:
      left_ = true;
      shift_ = event.input == Input::shift_left_down;
      break;
    case Input::both_down: left_ = right_ = true; break;
    case Input::left_up: release_left(cell); break;
    case Input::right_down: press_right(cell); break;
    case Input::right_up: release_right(cell); break;
    case Input::middle_down: break;
    case Input::middle_up: play(Action::chord, cell); break;
  }
  any_button_yet_ = true;
}

void Playback::start_with(std::span<const Move> moves) {
  now_ = latest_ = Instant();
  for (const auto& [action, at] : moves) {
    if (!game_.over() && can_open(game_.board().at(at))) play(action, at);
  }
  if (has_moves()) game_.mark_head_start();
}

Replay Playback::finish(std::string player) {
  const bool ended = game_.over();
  game_.forfeit(latest_);
  Result result = game_.result();
  if (!ended) result.status = Status::playing;
  result.clicks = static_cast<int>(moves_.size()) + other_clicks_;
  return {*game_.record().layout, std::move(player), std::move(moves_), std::move(result),
          game_.record().head_start};
}

void Playback::press_right(std::optional<Point> cell) {
  if (std::exchange(right_, true) || left_) return;
  if (!cell) {
    idle_ = IdlePress{};
    ++other_clicks_;
    return;
  }
  if (is_number(game_.board().at(*cell))) idle_ = IdlePress{moves_.size()};
  mark(*cell);
}

void Playback::release_left(std::optional<Point> cell) {
  // Some programs start recording after the first press.
  if (!std::exchange(left_, false) && any_button_yet_) return;
  const bool spent = std::exchange(left_spent_, false);
  if (std::exchange(shift_, false) || right_) return chord_with_both(cell);
  if (spent) return;
  if (!cell && game_.status() == Status::playing) ++other_clicks_;
  const bool chords = setup_.click_chords && cell && is_number(game_.board().at(*cell));
  play(chords ? Action::chord : Action::reveal, cell);
}

void Playback::release_right(std::optional<Point> cell) {
  if (!std::exchange(right_, false)) return;
  if (left_) {
    chord_with_both(cell);
    left_spent_ = true;
  }
  idle_.reset();
}

void Playback::chord_with_both(std::optional<Point> cell) {
  if (idle_ && idle_->move) moves_.erase(moves_.begin() + static_cast<ptrdiff_t>(*idle_->move));
  if (idle_ && !idle_->move) --other_clicks_;
  idle_.reset();
  play(Action::chord, cell);
}

void Playback::mark(Point cell) {
  const int index = game_.board().size().index(cell);
  const Cell face = game_.board().at(index);
  if (face == Cell::covered && questioned_[index]) {
    questioned_[index] = false;
    ++other_clicks_;
    return;
  }
  questioned_[index] = face == Cell::flag && setup_.question_marks;
  play(Action::toggle_flag, cell);
}

void Playback::play(Action action, std::optional<Point> cell) {
  if (!cell) return;
  // Recorded times may step back a little, but the game's clock cannot.
  played_at_ = game_.status() == Status::ready ? now_ : std::max(played_at_, now_);
  game_.play({action, *cell}, played_at_);
  moves_.push_back({game_.elapsed(played_at_), {action, *cell}});
}

std::optional<Point> Playback::cell_at(Pixel pixel) const {
  const Size size = game_.board().size();
  const int64_t x = pixel.x / setup_.cell_pixels;
  const int64_t y = pixel.y / setup_.cell_pixels;
  if (pixel.x < 0 || pixel.y < 0 || x >= size.width || y >= size.height) return std::nullopt;
  return Point{static_cast<int>(x), static_cast<int>(y)};
}

}  // namespace minewire::formats
