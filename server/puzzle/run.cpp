#include "server/puzzle/run.hpp"

#include <algorithm>

namespace minewire::puzzle {

void Run::count(bool correct, Instant now) {
  if (over(now)) return;
  if (correct) {
    ++solved_;
  } else if (--lives_ == 0) {
    end(now);
  }
}

void Run::end(Instant now) {
  ends_ = std::min(ends_, now);
}

Millis Run::left(Instant now) const {
  return std::max(ends_ - now, Millis{});
}

int Run::best() const {
  return std::max(solved_, earlier_best_);
}

int Run::aim() const {
  return kFirstAim + 45 * solved_;
}

}  // namespace minewire::puzzle
