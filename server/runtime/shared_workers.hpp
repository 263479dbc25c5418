#pragma once

#include <unordered_map>

#include "common/ids.hpp"
#include "server/runtime/limits.hpp"
#include "server/runtime/workers.hpp"

namespace minewire::runtime {

struct Payer {
  std::string address;
  PlayerId player;  // empty if there is none
};

// Workers that strangers share fairly. What a job costs is known only afterward, so an address has two at a
// time with the workers, and its other jobs wait here until those have been paid for.
class SharedWorkers {
 public:
  // The limits that the processor time of a job is taken from.
  struct Tariff {
    std::optional<Limit> address;
    std::optional<Limit> player;
  };

  SharedWorkers(net::Loop& loop, Limits& limits, Tariff tariff, int threads, Workers::Priority priority);

  // As Workers::run(), but gives what the job returns. A payer who has no time left is refused.
  template <class Job>
  Async<std::invoke_result_t<Job>> run(Payer payer, Job job) {
    std::optional<std::invoke_result_t<Job>> result;
    const net::Task task = [&] { result.emplace(job()); };
    co_await run_in_turn(payer, task);
    co_return std::move(*result);
  }

  // For a job that returns nothing.
  Async<> run_in_turn(const Payer& payer, const net::Task& job);

  size_t queued() const { return waiting_ + workers_.queued(); }
  void stop() { workers_.stop(); }

 private:
  struct Line {
    int started = 0;
    std::deque<net::Task> waiting;
  };

  void check(const Payer& payer) const;
  void charge(const Payer& payer, Millis took);
  void pass_turn(const std::string& address);

  net::Loop& loop_;
  Limits& limits_;
  Tariff tariff_;
  std::unordered_map<std::string, Line> lines_;  // by address
  size_t waiting_ = 0;                           // in all of them
  Workers workers_;
};

}  // namespace minewire::runtime
