#pragma once

#include <algorithm>
#include <cstdint>

namespace minewire::solver {

// A limit on work. It counts steps and not time, so an answer never depends on the machine or its load.
// A step is weighted to take about a nanosecond.
class Budget {
 public:
  explicit Budget(int64_t steps) : left_(steps) {}

  // A share of a larger budget, which is charged for whatever the share spends.
  Budget(int64_t steps, Budget& whole) : left_(std::min(steps, whole.left_)), whole_(&whole) {}

  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;

  // Charges for work that is about to be done. If too little is left, the budget ends and this is false.
  bool spend(int64_t steps) {
    const int64_t granted = std::min(steps, left_);
    for (Budget* budget = this; budget != nullptr; budget = budget->whole_) budget->left_ -= granted;
    return granted == steps && left_ > 0;
  }

  bool exhausted() const { return left_ <= 0; }

 private:
  int64_t left_;
  Budget* whole_ = nullptr;
};

// What one request may spend.
inline constexpr int64_t kRequestSteps = 1'000'000'000;

// How a count under a budget ended.
enum class Outcome { counted, impossible, too_hard };

}  // namespace minewire::solver
