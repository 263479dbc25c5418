#pragma once

#include <functional>

#include "common/time.hpp"

namespace minewire::net {

using Task = std::function<void()>;

// The event loop that owns every player and race, and its clocks. Tests supply one whose time they move.
class Loop {
 public:
  virtual ~Loop() = default;

  virtual Instant now() const = 0;
  virtual Moment date() const = 0;
  Now clocks() const { return {now(), date()}; }

  virtual void after(Millis delay, Task task) = 0;

  // The only call that other threads may make.
  virtual void post(Task task) = 0;
};

}  // namespace minewire::net
