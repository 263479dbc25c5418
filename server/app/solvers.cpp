#include "server/app/solvers.hpp"

#include <ctime>

#include "common/refusal.hpp"

namespace minewire::app {
namespace {

// With one, a classmate's hint would wait for another's hard position while a worker stood idle.
constexpr int kStartedPerAddress = 2;

// Both for the workers' queue and for all the lines together.
constexpr size_t kMaxWaitingJobs = 256;

Millis thread_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::floor<Millis>(std::chrono::seconds(time.tv_sec) +
                                    std::chrono::nanoseconds(time.tv_nsec));
}

}  // namespace

Solvers::Solvers(net::Loop& loop, Limits& limits, int threads)
    : loop_(loop), limits_(limits), workers_(loop, threads, kMaxWaitingJobs, net::Workers::Priority::low) {}

Solvers::WorkTimer::WorkTimer(Millis& took) : took_(took) {
  took_ = -thread_time();
}

Solvers::WorkTimer::~WorkTimer() {
  took_ += thread_time();
}

void Solvers::check(const Payer& payer) const {
  limits_.check(Limit::address_work, payer.address, loop_.now());
  limits_.check(Limit::player_work, payer.player, loop_.now());
}

std::exception_ptr Solvers::refusal_for(const Payer& payer) const {
  try {
    check(payer);
    return nullptr;
  } catch (const Refusal&) {
    return std::current_exception();
  }
}

void Solvers::in_turn(const std::string& address, net::Task start) {
  Line& line = lines_[address];
  if (line.started < kStartedPerAddress || !limits_.enabled()) {
    ++line.started;
    return start();
  }
  if (waiting_ >= kMaxWaitingJobs) std::rethrow_exception(net::Workers::busy());
  ++waiting_;
  line.waiting.push_back(std::move(start));
}

void Solvers::settle(const Payer& payer, Millis took) {
  limits_.spend(Limit::address_work, payer.address, loop_.now(), took.count());
  if (!payer.player.empty()) limits_.spend(Limit::player_work, payer.player, loop_.now(), took.count());

  Line& line = lines_.at(payer.address);
  if (line.waiting.empty()) {
    if (--line.started == 0) lines_.erase(payer.address);
    return;
  }
  line.waiting.front()();
  line.waiting.pop_front();
  --waiting_;
}

}  // namespace minewire::app
