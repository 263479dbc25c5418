#pragma once

#include <chrono>
#include <deque>
#include <memory>

#include "server/net/loop.hpp"

namespace minewire::net {

// Keeps one source of work from holding up the loop. Its tasks run at once until they have used a slice of
// time; the rest wait, in order, until everything else that is ready has had a turn.
template <class Clock>
class BasicLane {
 public:
  using Duration = typename Clock::duration;

  // Tasks shorter than `uncounted` are free. By default that is an ordinary move, which would cost more to
  // queue than it spares the others.
  BasicLane() : BasicLane(std::chrono::microseconds(50)) {}
  explicit BasicLane(Duration uncounted) : uncounted_(uncounted) {}

  template <class Action>
  void run(Loop& loop, Action action) {
    if (const auto waiting = waiting_.lock()) return waiting->push_back(std::move(action));
    spend(action);
    if (spent_ >= kSlice) give_way(loop, std::make_shared<Queue>());
  }

 private:
  using Queue = std::deque<Task>;

  static constexpr std::chrono::microseconds kSlice{500};
  static constexpr Millis kLongTask{3};

  template <class Action>
  void spend(Action& action) {
    const auto start = Clock::now();
    action();
    if (const Duration took = Clock::now() - start; took >= uncounted_) spent_ += took;
  }

  // The waiting task owns the queue, so a loop that stops lets go of the sockets in it.
  void give_way(Loop& loop, const std::shared_ptr<Queue>& queue) {
    waiting_ = queue;
    Task resume = [this, &loop, queue] {
      for (spent_ = {}; !queue->empty() && spent_ < kSlice; queue->pop_front()) spend(queue->front());
      waiting_.reset();
      if (spent_ >= kSlice) give_way(loop, queue);
    };
    // Others' work may take several turns, and should not meet a long task in each of them.
    spent_ >= kLongTask ? loop.after(Millis(1), std::move(resume)) : loop.post(std::move(resume));
  }

  Duration uncounted_;
  Duration spent_{};
  std::weak_ptr<Queue> waiting_;
};

using Lane = BasicLane<std::chrono::steady_clock>;

}  // namespace minewire::net
