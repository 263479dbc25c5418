#pragma once

#include "client/screen/canvas.hpp"
#include "client/screen/context.hpp"
#include "client/screen/viewport.hpp"
#include "client/walkthrough.hpp"

namespace minewire::client {

// The board on the screen: the cursor, the moves and the solver's help.
class Play {
 public:
  explicit Play(Context& context);

  // False if the key is none of the board's.
  bool press(const Input& input);
  void on_message(const Incoming& heard);
  // Asks for the next step of autoplay, or for fresh odds, when one is due.
  void tick(SteadyTime now);
  // Returns the first row that it left free.
  int draw(Canvas& canvas, SteadyTime now);
  bool is_explaining() const { return walkthrough_.has_next() && state_.game_is(Status::playing); }

 private:
  void meet_game();
  void follow_figures(const Incoming& heard);
  bool steer(Key key);
  void click(const Input& input);
  template <class Move>
  void move();
  void open_or_chord();
  bool ask_for_help(Key key);
  void hint(bool by_degrees);
  void look_at_help();
  void toggle_pause();
  bool press_together(Key key);
  void share_pointer(SteadyTime now);
  std::vector<std::pair<std::string, Style>> commentary(SteadyTime now) const;

  Context& context_;
  const State& state_;
  GameId game_id_;
  Walkthrough walkthrough_;
  Viewport view_;
  Point cursor_;
  bool steered_by_mouse_ = false;
  bool shows_odds_ = false;
  bool odds_stale_ = false;
  bool wants_answer_ = false;  // and not the way to it, from the hint that was last asked for
  bool autoplays_ = false;
  SteadyTime help_due_;
  std::optional<Point> pointed_;  // where the others in a co-op game see the cursor
  SteadyTime pointer_due_;
  GameId measured_game_;  // the last one whose figures were asked for
  std::optional<protocol::Figures> figures_;
};

}  // namespace minewire::client
