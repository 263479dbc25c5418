#pragma once

#include <chrono>

namespace minewire::app {

struct Options {
  bool rate_limits = true;
  int solver_threads = 2;
  std::chrono::days guest_lifetime{30};  // 0 keeps everything
};

}  // namespace minewire::app
