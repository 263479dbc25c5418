#include "server/net/workers.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include "common/refusal.hpp"

namespace minewire::net {

Workers::Workers(Loop& loop, int threads, size_t capacity, Priority priority)
    : loop_(loop), capacity_(capacity) {
  constexpr int kLowNiceness = 10;
  for (int i = 0; i < threads; ++i) {
    threads_.emplace_back([this, priority](const std::stop_token& stop) {
      if (priority == Priority::low) setpriority(PRIO_PROCESS, gettid(), kLowNiceness);
      work(stop);
    });
  }
}

size_t Workers::queued() const {
  const std::lock_guard lock(mutex_);
  return queue_.size();
}

std::exception_ptr Workers::busy() {
  return std::make_exception_ptr(
      Refusal(ErrorCode::busy, "the server has too much to do; try again", Millis(500)));
}

bool Workers::try_queue(Task task) {
  {
    const std::lock_guard lock(mutex_);
    if (queue_.size() >= capacity_) return false;
    queue_.push_back(std::move(task));
  }
  wake_.notify_one();
  return true;
}

void Workers::work(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, stop, [this] { return !queue_.empty(); });
    if (stop.stop_requested()) return;
    const Task task = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    task();
  }
}

}  // namespace minewire::net
