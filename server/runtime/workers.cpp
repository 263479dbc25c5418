#include "server/runtime/workers.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include "common/refusal.hpp"

namespace minewire::runtime {

Workers::Workers(net::Loop& loop, int threads, size_t capacity, Priority priority)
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

void Workers::refuse_as_busy() {
  throw Refusal(ErrorCode::busy, "the server has too much to do; try again", Millis(500));
}

Async<> Workers::run(const net::Task& job) {
  if (queued() >= capacity_) refuse_as_busy();
  std::exception_ptr error;
  const Suspend until_done([&](net::Task resume) {
    queue([&job, &error, &loop = loop_, resume = std::move(resume)] {
      try {
        job();
      } catch (...) {
        error = std::current_exception();
      }
      loop.post(resume);
    });
  });
  co_await until_done;
  if (error) std::rethrow_exception(error);
}

void Workers::queue(net::Task task) {
  {
    const std::lock_guard lock(mutex_);
    queue_.push_back(std::move(task));
  }
  wake_.notify_one();
}

void Workers::work(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, stop, [this] { return !queue_.empty(); });
    if (stop.stop_requested()) return;
    const net::Task task = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    task();
  }
}

}  // namespace minewire::runtime
