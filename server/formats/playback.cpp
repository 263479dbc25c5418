#include "server/formats/playback.hpp"

#include <algorithm>
#include <cmath>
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
  work_buttons(event.input, cell_at(event.at));
  const bool has_place = event.input != Input::switch_marks && event.input != Input::standing_flag;
  if (has_place && game_.status() != Status::ready) follow_pointer(event.at);
}

void Playback::follow_pointer(Pixel pixel) {
  constexpr size_t kMostPoints = 250'000;
  if (cell_at(pixel)) odometer_.go_to(static_cast<double>(pixel.x), static_cast<double>(pixel.y));
  const auto in_units = [&](int64_t pixels) {
    const double units = std::floor(static_cast<double>(pixels) * kPointerUnitsPerCell / setup_.cell_pixels);
    return static_cast<int>(std::clamp<double>(units, -kFarthestPointer, kFarthestPointer));
  };
  PointerPoint point{game_.elapsed(now_), in_units(pixel.x), in_units(pixel.y)};
  if (!pointer_.empty()) point.time = std::max(point.time, pointer_.back().time);
  if (pointer_.size() < kMostPoints && (pointer_.empty() || point != pointer_.back())) {
    pointer_.push_back(point);
  }
}

void Playback::work_buttons(Input input, std::optional<Point> cell) {
  switch (input) {
    case Input::motion: any_motion_ = true; return;
    case Input::switch_marks: setup_.question_marks = !setup_.question_marks; return;
    case Input::standing_flag: return play(Action::toggle_flag, cell);
    case Input::left_down:
    case Input::shift_left_down:
      left_ = true;
      shift_ = input == Input::shift_left_down;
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
  Replay replay{*game_.record().layout, std::move(player), std::move(moves_), std::move(result),
                game_.record().head_start};
  // Clicks alone say nothing of the way between them, unless there was only one place.
  if (any_motion_) replay.pointer = std::move(pointer_);
  if (const auto pixels = odometer_.distance(); pixels && (any_motion_ || *pixels == 0)) {
    replay.path = *pixels * kPointerUnitsPerCell / setup_.cell_pixels;
  }
  return replay;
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
