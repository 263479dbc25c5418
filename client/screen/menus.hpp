#pragma once

#include "client/controls.hpp"
#include "client/screen/context.hpp"
#include "client/screen/dialog.hpp"

namespace minewire::client {

// The dialogs, of which one at most is open.
class Menus {
 public:
  explicit Menus(Context& context) : context_(context), state_(context.state) {}

  bool is_open() const { return dialog_.has_value(); }
  void close();
  void press(const Input& input);
  void on_message(const Incoming& heard);
  void draw(Canvas& canvas) { dialog_->draw(canvas, context_.notice); }

  void open_help();
  void open_custom_board();
  void open_puzzles();
  void open_races();
  void open_computers();
  void open_controls();
  void open_account();
  void open_daily();
  void open_leaderboard();

 private:
  struct Query {
    std::string level;
    bool no_guess = false;
    bool bots = false;
    size_t period = 0;
    size_t measure = 0;
    bool no_flag = false;
    int page = 1;
  };

  void open(Dialog dialog);
  // Leaves the dialog open until the server agrees, so that nothing typed is lost to a refusal.
  void submit(const Request& request);
  std::function<void()> submitting(Request request);
  void open_join(bool spectate);
  void use_control(Control control, std::string_view argument);
  void open_credentials(bool is_new);
  void open_recovery();
  void show_puzzles(const protocol::Learning& learning);
  void show_daily(const message::Daily& daily);
  void load_leaderboard(const Query& query);
  void show_leaderboard(const body::Leaderboard& list);

  Context& context_;
  const State& state_;
  std::optional<Dialog> dialog_;
  std::optional<std::string> recovery_code_;  // one that the server has given since the start
  std::optional<size_t> awaited_;             // the kind of Request, by its index
  std::optional<Query> query_;                // while the leaderboard is open
};

}  // namespace minewire::client
