#include "server/runtime/limits.hpp"

#include "common/refusal.hpp"

namespace minewire::runtime {
namespace {

using namespace std::chrono_literals;

constexpr int kBytesPerUnit = 40;

struct Rule {
  Rate rate;
  std::string_view what;
};

// docs/hosting.md has this table. The rates per address leave room for a classroom behind one router.
Rule rule_of(Limit limit) {
  switch (limit) {
    case Limit::boards: return {{100ms, 30}, "new boards"};
    case Limit::help: return {{25ms, 80}, "requests for help"};
    case Limit::puzzles: return {{50ms, 100}, "puzzles and answers"};
    case Limit::states: return {{50ms, 100}, "requests for the whole game"};
    case Limit::lobby: return {{200ms, 30}, "changes to a race or a name"};
    case Limit::reports: return {{1min, 10}, "reports"};
    case Limit::chat: return {{1s, 8}, "chat lines"};
    case Limit::looks: return {{500ms, 6}, "calls to look at a cell"};
    case Limit::watching: return {{40ms, 240}, "boards to watch"};
    case Limit::player_work: return {{4ms, 3'000}, "hard boards or positions"};
    case Limit::address_work: return {{2ms, 6'000}, "hard boards or positions from this address"};
    case Limit::database_work: return {{4ms, 3'000}, "long games or lists read from this address"};
    case Limit::stored_bytes:
      return {{1ms, (6 << 20) / kBytesPerUnit}, "large games stored from this address"};
    case Limit::new_guests: return {{2s, 200}, "new players from this address"};
    case Limit::new_rooms: return {{2s, 200}, "new races from this address"};
    case Limit::address_reports: return {{1min, 60}, "reports from this address"};
    case Limit::invite_guesses: return {{10s, 20}, "wrong invite codes from this address"};
    case Limit::new_events: return {{30s, 10}, "new events from this address"};
    case Limit::audience: return {{1ms, 2'000}, "chat lines here"};
    case Limit::address_chat: return {{100ms, 100}, "chat lines from this address"};
    case Limit::api_calls: return {{20ms, 300}, "API calls from this address"};
    case Limit::password_attempts: return {{5s, 120}, "password attempts from this address"};
    // Slower than the next, so that it takes several guessers to use that up.
    case Limit::guesses: return {{2min, 10}, "wrong passwords for this account"};
    case Limit::guesses_at_account: return {{30s, 30}, "wrong passwords for this account"};
  }
  return {};
}

}  // namespace

void Limits::check(Limit limit, const std::string& key) const {
  const Allowances& allowances = allowances_.at(static_cast<size_t>(limit));
  const auto found = allowances.find(key);
  if (found == allowances.end()) return;
  const auto [rate, what] = rule_of(limit);
  if (const Millis wait = found->second.wait(rate, loop_.now()); wait > Millis{}) {
    throw Refusal(ErrorCode::rate_limited, fmt::format("too many {}; try again in {} ms", what, wait.count()),
                  wait);
  }
}

void Limits::spend(Limit limit, const std::string& key, int64_t units) {
  if (units == 0 || (!enabled_ && limit < Limit::guesses)) return;
  allowances_.at(static_cast<size_t>(limit))[key].spend(rule_of(limit).rate, loop_.now(), units);
}

void Limits::take(Limit limit, const std::string& key) {
  check(limit, key);
  spend(limit, key);
}

void Limits::spend_bytes(const std::string& address, size_t bytes) {
  spend(Limit::stored_bytes, address, static_cast<int64_t>(bytes + kBytesPerUnit - 1) / kBytesPerUnit);
}

void Limits::sweep() {
  const Instant now = loop_.now();
  for (Allowances& allowances : allowances_) {
    std::erase_if(allowances, [&](const auto& entry) { return entry.second.full(now); });
  }
}

}  // namespace minewire::runtime
