#pragma once

#include "server/formats/file.hpp"

namespace minewire::formats {

// What a replay records. EVF and RMV store the first seven as these numbers, and EVF the next two as well.
enum class Input {
  motion = 1,
  left_down,
  left_up,
  right_down,
  right_up,
  middle_down,
  middle_up,
  standing_flag,  // a flag that was there before the recording began
  both_down,
  shift_left_down,
  switch_marks,  // question marks go on or off
};

// From the top left corner of the grid. It may lie off the board.
struct Pixel {
  int64_t x = 0;
  int64_t y = 0;
};

struct MouseEvent {
  Millis time{};
  Input input = Input::motion;
  Pixel at;
};

inline constexpr int kUsualCellPixels = 16;

// How the recording program was set up.
struct Setup {
  int cell_pixels = kUsualCellPixels;
  bool question_marks = false;
  bool click_chords = false;  // a left click on an open cell is a chord
};

// EVF and RMV number their game modes alike. Refuses those whose rules are not ours.
void check_mode(int mode);

// Turns presses and releases into moves, and plays them. It keeps no events, so memory follows the moves
// and the pointer's path, which has a limit.
class Playback {
 public:
  Playback(Layout layout, Setup setup);

  // Opens or flags cells at time 0, before any move, for a game that does not start from a covered board.
  void start_with(std::span<const Move> moves);

  void feed(MouseEvent event);
  Replay finish(std::string player);

  bool has_moves() const { return !moves_.empty(); }
  bool left_held() const { return left_; }
  bool right_held() const { return right_; }

 private:
  void follow_pointer(Pixel pixel);

  // `cell` is empty off the board.
  void work_buttons(Input input, std::optional<Point> cell);
  void press_right(std::optional<Point> cell);
  void release_left(std::optional<Point> cell);
  void release_right(std::optional<Point> cell);
  void chord_with_both(std::optional<Point> cell);
  void mark(Point cell);
  void play(Action action, std::optional<Point> cell);
  std::optional<Point> cell_at(Pixel pixel) const;

  Setup setup_;
  Game game_;
  Instant now_;        // of the event in hand
  Instant played_at_;  // of the last move
  Instant latest_;     // of any event since the clock started
  std::vector<TimedMove> moves_;
  int other_clicks_ = 0;  // those that are no move: off the board, or clearing a question mark

  PointerPath pointer_;
  Odometer odometer_;  // in the file's pixels
  bool any_motion_ = false;

  // A question mark is a covered cell to every move but the next right click, so the game is not told of it.
  std::vector<bool> questioned_;

  // A right press that changed nothing is a click of its own, unless it turns out to begin a chord.
  struct IdlePress {
    std::optional<size_t> move;  // none off the board
  };
  std::optional<IdlePress> idle_;

  bool any_button_yet_ = false;
  bool left_ = false;
  bool right_ = false;
  bool shift_ = false;
  bool left_spent_ = false;  // the held left button has been used by a chord
};

}  // namespace minewire::formats
