#pragma once

#include <deque>
#include <unordered_map>

#include "server/app/limits.hpp"
#include "server/net/workers.hpp"

namespace minewire::app {

// The workers for costly computations, shared fairly. What a job costs is known only afterward, so an address
// has two at a time with the workers, and its other jobs wait here until those have been paid for.
class Solvers {
 public:
  struct Payer {
    std::string address;
    std::string player;  // empty if there is none
  };

  Solvers(net::Loop& loop, Limits& limits, int threads);

  // Runs `job`, and then `then` with its Outcome. A payer with no time left is refused: by a throw if that
  // is known now, and else by the Outcome.
  template <class Job, class Then>
  void run(const Payer& payer, Job job, Then then) {
    check(payer);
    in_turn(payer.address, [this, payer, job = std::move(job), then = std::move(then)]() mutable {
      auto took = std::make_shared<Millis>();
      workers_.run(
          [took, refusal = refusal_for(payer), job = std::move(job)] {
            if (refusal) std::rethrow_exception(refusal);
            const WorkTimer timer(*took);
            return job();
          },
          [this, payer, took, then = std::move(then)](auto&& outcome) mutable {
            settle(payer, *took);
            then(std::forward<decltype(outcome)>(outcome));
          });
    });
  }

  size_t queued() const { return waiting_ + workers_.queued(); }

 private:
  // Measures the processor time of the thread that it lives on.
  class WorkTimer {
   public:
    explicit WorkTimer(Millis& took);
    WorkTimer(const WorkTimer&) = delete;
    WorkTimer& operator=(const WorkTimer&) = delete;
    ~WorkTimer();

   private:
    Millis& took_;
  };

  struct Line {
    int started = 0;
    std::deque<net::Task> waiting;
  };

  void check(const Payer& payer) const;
  std::exception_ptr refusal_for(const Payer& payer) const;
  void in_turn(const std::string& address, net::Task start);
  void settle(const Payer& payer, Millis took);

  net::Loop& loop_;
  Limits& limits_;
  std::unordered_map<std::string, Line> lines_;  // by address
  size_t waiting_ = 0;                           // in all of them
  net::Workers workers_;
};

}  // namespace minewire::app
