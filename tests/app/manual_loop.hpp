#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <stdexcept>

#include "server/net/loop.hpp"

namespace minewire {

// A loop whose clock moves only when a test moves it. Workers and the database are real threads.
class ManualLoop final : public net::Loop {
 public:
  explicit ManualLoop(Moment date = {}) : date_at_zero_(date) {}

  Instant now() const override { return now_; }
  Moment date() const override { return date_at_zero_ + now_.time_since_epoch(); }
  void after(Millis delay, net::Task task) override { timers_.emplace(now_ + delay, std::move(task)); }

  void post(net::Task task) override {
    const std::lock_guard lock(mutex_);
    posted_.push_back(std::move(task));
    arrived_.notify_one();
  }

  // Moves the clock, stopping at each timer on the way.
  void advance(Millis span) {
    const Instant end = now_ + span;
    while (true) {
      while (run_posted(Millis{})) continue;
      if (timers_.empty() || timers_.begin()->first > end) break;
      fire_next();
    }
    now_ = end;
  }

  // Moves the clock in one step, as after a suspend. Overdue timers fire at the next advance().
  void leap(Millis span) { now_ += span; }

  // Moves the calendar alone, as a host or a time server does.
  void set_date(Moment date) { date_at_zero_ = date - now_.time_since_epoch(); }

  size_t timers() const { return timers_.size(); }

  // As the end of the process does.
  void drop_tasks() {
    timers_.clear();
    posted_.clear();
  }

  // Fires those timers ahead of anything that the workers have handed back.
  void fire_overdue() {
    while (!timers_.empty() && timers_.begin()->first <= now_) fire_next();
  }

  // Runs what the workers hand back until `done`, without moving the clock.
  template <class Done>
  void run_until(Done done) {
    while (!done()) {
      if (!run_posted(Millis(300'000))) throw std::runtime_error("what the test waits for never happened");
    }
  }

 private:
  void fire_next() {
    const auto timer = timers_.extract(timers_.begin());
    now_ = std::max(now_, timer.key());
    timer.mapped()();
  }

  bool run_posted(Millis patience) {
    std::unique_lock lock(mutex_);
    if (posted_.empty() && patience == Millis{}) return false;
    if (!arrived_.wait_for(lock, patience, [this] { return !posted_.empty(); })) return false;
    const net::Task task = std::move(posted_.front());
    posted_.pop_front();
    lock.unlock();
    task();
    return true;
  }

  Moment date_at_zero_;
  Instant now_;
  std::multimap<Instant, net::Task> timers_;
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<net::Task> posted_;
};

}  // namespace minewire
