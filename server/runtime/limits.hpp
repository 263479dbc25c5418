#pragma once

#include <array>
#include <string>
#include <unordered_map>

#include "server/net/loop.hpp"

namespace minewire::runtime {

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
    return std::max(std::max(full_at_, now) - now - rate.interval * (rate.burst - 1), Millis{});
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

// How many of something long-lived one address may hold, when `taken` of the server's `capacity` are.
// The second half goes out in small shares, so that it takes a crowd to use it up.
constexpr size_t share_of(size_t capacity, size_t taken, size_t usual_share) {
  return 2 * taken < capacity ? usual_share : 2;
}

enum class Limit {
  // per player
  boards,
  help,
  puzzles,
  states,
  lobby,
  reports,
  chat,
  looks,
  watching,     // in boards sent whole
  player_work,  // in milliseconds of a solver's time
  // per address
  address_work,
  database_work,  // in milliseconds too
  stored_bytes,   // see spend_bytes()
  new_guests,
  new_rooms,
  new_events,
  address_reports,
  address_chat,
  api_calls,
  password_attempts,
  // per room or event
  audience,  // in tens of listeners who are sent a chat line
  // Guesses stay limited even when the rest are off: at a password from one guesser, at the invite code from
  // one address, and at a password from all together.
  guesses,
  invite_guesses,
  guesses_at_account,
};

class Limits {
 public:
  Limits(net::Loop& loop, bool enabled) : loop_(loop), enabled_(enabled) {}

  bool enabled() const { return enabled_; }

  // Refuses as rate_limited if `key` has nothing left to spend.
  void check(Limit limit, const std::string& key) const;
  void spend(Limit limit, const std::string& key, int64_t units = 1);
  void take(Limit limit, const std::string& key);
  void refund(Limit limit, const std::string& key) { spend(limit, key, -1); }
  void spend_bytes(const std::string& address, size_t bytes);

  // Frees the allowances that are as good as new.
  void sweep();

 private:
  using Allowances = std::unordered_map<std::string, Allowance>;

  net::Loop& loop_;
  bool enabled_;
  std::array<Allowances, static_cast<size_t>(Limit::guesses_at_account) + 1> allowances_;
};

}  // namespace minewire::runtime
