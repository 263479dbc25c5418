#pragma once

#include "client/screen/canvas.hpp"
#include "client/screen/context.hpp"
#include "client/screen/viewport.hpp"

namespace minewire::client {

// The board on the screen: the cursor, the moves and the solver's help.
class Play {
 public:
  explicit Play(Context& context);

  // False if the key is none of the board's.
  bool press(const Input& input);
  void on_message(const Message& message);
  // Asks for the next step of autoplay, or for fresh odds, when one is due.
  void tick(Moment now);
  void draw(Canvas& canvas, Moment now);

 private:
  void meet_game();
  bool steer(Key key);
  void click(const Input& input);
  void move(std::string_view op);
  void open_or_chord();
  bool ask_for_help(Key key);
  void toggle_pause();
  std::vector<std::pair<std::string, Style>> commentary(Moment now) const;

  Context& context_;
  const State& state_;
  std::string game_id_;
  Viewport view_;
  Point cursor_;
  bool steered_by_mouse_ = false;
  bool shows_odds_ = false;
  bool odds_stale_ = false;
  bool autoplays_ = false;
  Moment help_due_;
};

}  // namespace minewire::client
