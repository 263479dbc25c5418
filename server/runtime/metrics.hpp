#pragma once

#include <array>
#include <chrono>
#include <string>

#include "common/refusal.hpp"

namespace minewire::runtime {

// Counts what happens, for /metrics.
class Metrics {
 public:
  // What is there now, which its owners know.
  struct Levels {
    size_t connections;
    size_t players;
    size_t races;
    size_t solver_queue;
    size_t password_queue;
    size_t storage_queue;
    bool storage_healthy;
  };

  void count_refusal(ErrorCode code) { ++refusals_.at(static_cast<size_t>(code)); }
  void count_move(std::chrono::duration<double> took);
  void count_commit(size_t rows) {
    ++commits_;
    rows_written_ += rows;
  }

  // In Prometheus's text format.
  std::string to_text(const Levels& levels) const;

 private:
  static constexpr std::array kMoveBuckets{1e-5, 1e-4, 1e-3, 5e-3, 0.02, 0.1, 1.0};

  std::array<uint64_t, names_of(ErrorCode{}).size()> refusals_{};
  std::array<uint64_t, kMoveBuckets.size() + 1> moves_{};
  double move_seconds_ = 0;
  uint64_t commits_ = 0;
  uint64_t rows_written_ = 0;
};

}  // namespace minewire::runtime
