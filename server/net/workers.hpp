#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "server/net/loop.hpp"

namespace minewire::net {

// What a job returned or threw.
template <class T>
struct Outcome {
  std::optional<T> value;
  std::exception_ptr error;

  T take() {
    if (error) std::rethrow_exception(error);
    return std::move(*value);
  }
};

// Threads for work that would hold up the loop, behind a bounded queue.
class Workers {
 public:
  // Long computations run at low priority, so that moves come first on a busy machine.
  enum class Priority { normal, low };

  Workers(Loop& loop, int threads, size_t capacity, Priority priority);

  // Runs `job` on a worker, then `done` with its Outcome on the loop. With a full queue the outcome is a
  // `busy` refusal.
  template <class Job, class Done>
  void run(Job job, Done done) {
    // Only the loop's thread touches or destroys `done`, which may hold on to players and sessions.
    struct State {
      std::optional<Done> done;
      Outcome<decltype(job())> outcome;
    };
    auto state = std::make_shared<State>(State{std::move(done), {}});
    const Task finish = [state] {
      State taken = std::move(*state);
      state->done.reset();
      (*taken.done)(std::move(taken.outcome));
    };
    const bool queued = try_queue([&loop = loop_, job = std::move(job), state, finish]() mutable {
      try {
        state->outcome.value = job();
      } catch (...) {
        state->outcome.error = std::current_exception();
      }
      loop.post(finish);
    });
    if (queued) return;
    state->outcome.error = busy();
    loop_.post(finish);
  }

  size_t queued() const;
  static std::exception_ptr busy();

  // Waits for the jobs that are running, and drops the rest.
  void stop() { threads_.clear(); }

 private:
  bool try_queue(Task task);
  void work(const std::stop_token& stop);

  Loop& loop_;
  size_t capacity_;
  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<Task> queue_;
  std::vector<std::jthread> threads_;
};

}  // namespace minewire::net
