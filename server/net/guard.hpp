#pragma once

namespace minewire::net {

// Only for a catch block.
void log_current_exception() noexcept;

// Runs `action`. If that throws, logs why and gives false.
template <class Action>
bool guarded(Action&& action) {
  try {
    action();
    return true;
  } catch (...) {
    log_current_exception();
    return false;
  }
}

}  // namespace minewire::net
