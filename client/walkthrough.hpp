#pragma once

#include "client/state.hpp"

namespace minewire::client {

// One thing that the solver's help says, and the cells to mark while it does.
struct Slide {
  std::string title;  // empty for an answer that needs no steps
  std::string text;
  std::optional<Point> at;  // a nudge gives no cell away
  HintKind kind{};
  protocol::Cells because;
  protocol::Cells given;
  protocol::Cells wrong_flags;
  protocol::Cells safe;
};

// The last hint, a slide at a time: a nudge, the steps that prove the mines that it leans on, and the
// answer. It lasts until a cell is opened, so each mine can be flagged as it is proven.
class Walkthrough {
 public:
  // After the state has taken the message.
  void follow(const Incoming& heard, const State& state);
  // A puzzle's proof, which needs no nudge.
  void explain(const message::PuzzleResult& result);

  // Null without a hint.
  const Slide* slide() const { return slides_.empty() ? nullptr : &slides_[shown_]; }
  const Slide& answer() const { return slides_.back(); }
  bool has_next() const { return shown_ + 1 < slides_.size(); }

  void next() { shown_ += has_next() ? 1 : 0; }
  void back() { shown_ -= shown_ > 0 ? 1 : 0; }
  void skip_to_answer() { shown_ = std::max<size_t>(slides_.size(), 1) - 1; }

 private:
  void show(std::vector<Slide> slides);
  void keep_safe_cells(const Board& board);

  std::vector<Slide> slides_;
  size_t shown_ = 0;
};

}  // namespace minewire::client
