#include "server/runtime/shared_workers.hpp"

#include <ctime>

namespace minewire::runtime {
namespace {

// With one, a classmate's hint would wait for another's hard position while a worker stood idle.
constexpr int kStartedPerAddress = 2;

// Both for the workers' queue and for all the lines together.
constexpr size_t kMaxWaitingJobs = 1'000;

Millis thread_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::floor<Millis>(std::chrono::seconds(time.tv_sec) +
                                    std::chrono::nanoseconds(time.tv_nsec));
}

}  // namespace

SharedWorkers::SharedWorkers(net::Loop& loop, Limits& limits, Tariff tariff, int threads,
                             Workers::Priority priority)
    : loop_(loop), limits_(limits), tariff_(tariff), workers_(loop, threads, kMaxWaitingJobs, priority) {}

Async<> SharedWorkers::run_in_turn(const Payer& payer, const net::Task& job) {
  check(payer);
  Line& line = lines_[payer.address];
  if (line.started < kStartedPerAddress || !limits_.enabled()) {
    ++line.started;
  } else {
    if (waiting_ >= kMaxWaitingJobs) Workers::refuse_as_busy();
    ++waiting_;
    const Suspend until_its_turn([&](net::Task resume) { line.waiting.push_back(std::move(resume)); });
    co_await until_its_turn;
  }

  Millis took{};
  std::exception_ptr error;
  const net::Task timed = [&] {
    const Millis start = thread_time();
    try {
      job();
    } catch (...) {
      error = std::current_exception();
    }
    took = thread_time() - start;
  };
  try {
    check(payer);
    co_await workers_.run(timed);
  } catch (const std::exception&) {
    error = std::current_exception();
  }
  charge(payer, took);
  pass_turn(payer.address);
  if (error) std::rethrow_exception(error);
}

void SharedWorkers::check(const Payer& payer) const {
  if (tariff_.address) limits_.check(*tariff_.address, payer.address);
  if (tariff_.player) limits_.check(*tariff_.player, payer.player.text);
}

void SharedWorkers::charge(const Payer& payer, Millis took) {
  if (tariff_.address) limits_.spend(*tariff_.address, payer.address, took.count());
  if (tariff_.player && !payer.player.text.empty()) {
    limits_.spend(*tariff_.player, payer.player.text, took.count());
  }
}

void SharedWorkers::pass_turn(const std::string& address) {
  Line& line = lines_.at(address);
  if (line.waiting.empty()) {
    if (--line.started == 0) lines_.erase(address);
    return;
  }
  loop_.post(std::move(line.waiting.front()));
  line.waiting.pop_front();
  --waiting_;
}

}  // namespace minewire::runtime
