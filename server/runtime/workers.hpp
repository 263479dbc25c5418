#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "server/runtime/async.hpp"

namespace minewire::runtime {

// Threads for work that would hold up the loop, behind a bounded queue.
class Workers {
 public:
  // Long computations run at low priority, so that moves come first on a busy machine.
  enum class Priority { normal, low };

  Workers(net::Loop& loop, int threads, size_t capacity, Priority priority);

  // Runs `job` on a worker, and throws what it throws. A full queue refuses as busy. The job may use its
  // caller's own variables, which wait for it, but nothing that the loop can reach.
  Async<> run(const net::Task& job);

  size_t queued() const;
  [[noreturn]] static void refuse_as_busy();

  // Waits for the jobs that are running, and drops the rest.
  void stop() { threads_.clear(); }

 private:
  void queue(net::Task task);
  void work(const std::stop_token& stop);

  net::Loop& loop_;
  size_t capacity_;
  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<net::Task> queue_;
  std::vector<std::jthread> threads_;
};

}  // namespace minewire::runtime
