#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "server/net/loop.hpp"

namespace minewire::runtime {

// Calls its task no later than the time that it is set for, and never once it is gone. It may ring early, for
// an earlier setting, so the task looks at the clock and sets it again.
class Alarm {
 public:
  Alarm(net::Loop& loop, net::Task task)
      : loop_(loop), state_(std::make_shared<State>(State{std::move(task)})) {}

  void set(Instant due) {
    if (state_->due && *state_->due <= due) return;
    state_->due = due;
    loop_.after(std::max(due - loop_.now(), Millis{}), [weak = std::weak_ptr(state_), due] {
      const std::shared_ptr<State> state = weak.lock();
      if (!state || state->due != due) return;
      state->due.reset();
      state->task();
    });
  }

 private:
  struct State {
    net::Task task;
    std::optional<Instant> due;
  };

  net::Loop& loop_;
  std::shared_ptr<State> state_;
};

}  // namespace minewire::runtime
