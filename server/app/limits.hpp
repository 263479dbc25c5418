#pragma once

#include <map>
#include <string>

#include "common/time.hpp"

namespace minewire::app {

// One unit per `interval`, with up to `burst` saved up.
struct Rate {
  Millis interval;
  int burst;
};

// A token bucket, kept as the one instant at which it will be full again.
class Allowance {
 public:
  // How long until there is a unit to spend.
  Millis wait(Rate rate, Instant now) const {
    return std::max(full_at_ - now - rate.interval * (rate.burst - 1), Millis{});
  }

  // May run into debt.
  void spend(Rate rate, Instant now, int64_t units = 1) {
    full_at_ = std::max(full_at_, now) + rate.interval * units;
  }

  bool full(Instant now) const { return full_at_ <= now; }

 private:
  Instant full_at_;
};

// Every request on a connection. Those past it are delayed and never refused.
inline constexpr Rate kRequestPace{Millis(10), 200};

enum class Limit {
  // per player
  boards,
  help,
  states,
  lobby,
  player_work,  // in milliseconds of a worker's time
  // per address
  address_work,
  new_guests,
  new_rooms,
  api_calls,
  password_attempts,
  // per username, whoever tries
  account_attempts,
};

class Limits {
 public:
  // Guessing at one account's password stays limited even when the rest are off.
  explicit Limits(bool enabled) : enabled_(enabled) {}

  bool enabled() const { return enabled_; }

  // Refuses as rate_limited if `key` has nothing left to spend.
  void check(Limit limit, const std::string& key, Instant now) const;
  void spend(Limit limit, const std::string& key, Instant now, int64_t units = 1);
  void take(Limit limit, const std::string& key, Instant now);

  // Frees the allowances that are as good as new.
  void sweep(Instant now);

 private:
  bool enabled_;
  std::map<std::pair<Limit, std::string>, Allowance> allowances_;
};

}  // namespace minewire::app
