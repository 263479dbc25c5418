#include "server/app/limits.hpp"

#include "common/refusal.hpp"

namespace minewire::app {
namespace {

using namespace std::chrono_literals;

struct Rule {
  Rate rate;
  std::string_view what;
};

// docs/hosting.md has this table. The rates per address leave room for a classroom behind one router.
Rule rule_of(Limit limit) {
  switch (limit) {
    case Limit::boards: return {{100ms, 30}, "new boards"};
    case Limit::help: return {{25ms, 80}, "requests for help"};
    case Limit::states: return {{50ms, 100}, "requests for the whole game"};
    case Limit::lobby: return {{200ms, 30}, "changes to a race or a name"};
    case Limit::player_work: return {{4ms, 3'000}, "hard boards or positions"};
    case Limit::address_work: return {{2ms, 6'000}, "hard boards or positions from this address"};
    case Limit::new_guests: return {{2s, 200}, "new players from this address"};
    case Limit::new_rooms: return {{10s, 60}, "new races from this address"};
    case Limit::api_calls: return {{20ms, 300}, "API calls from this address"};
    case Limit::password_attempts: return {{5s, 60}, "password attempts from this address"};
    case Limit::account_attempts: return {{30s, 10}, "password attempts for this account"};
  }
  return {};
}

}  // namespace

void Limits::check(Limit limit, const std::string& key, Instant now) const {
  const auto found = allowances_.find({limit, key});
  if (found == allowances_.end()) return;
  const auto [rate, what] = rule_of(limit);
  if (const Millis wait = found->second.wait(rate, now); wait > Millis{}) {
    throw Refusal(ErrorCode::rate_limited, fmt::format("too many {}; try again in {} ms", what, wait.count()),
                  wait);
  }
}

void Limits::spend(Limit limit, const std::string& key, Instant now, int64_t units) {
  if (enabled_ || limit == Limit::account_attempts) {
    allowances_[{limit, key}].spend(rule_of(limit).rate, now, units);
  }
}

void Limits::take(Limit limit, const std::string& key, Instant now) {
  check(limit, key, now);
  spend(limit, key, now);
}

void Limits::sweep(Instant now) {
  std::erase_if(allowances_, [&](const auto& entry) { return entry.second.full(now); });
}

}  // namespace minewire::app
