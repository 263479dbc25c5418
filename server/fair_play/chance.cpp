#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "server/fair_play/signals.hpp"

namespace minewire::fair_play {
namespace {

// Of so few losses or fewer, where guesses worth `tosses` should have cost more. The mines that a player hits
// come as a Poisson process in the risk that they take.
double chance_of(int losses, double tosses) {
  const double expected = tosses * std::numbers::ln2;
  double term = std::exp(-expected);
  double chance = term;
  for (int count = 1; count <= losses; ++count) chance += term *= expected / count;
  return chance;
}

}  // namespace

// Whatever their style, an honest player survives n tosses in at most one attempt in 2ⁿ. The limit allows for
// the hundreds of attempts that a speed player spends on a win, which nobody has on the daily board.
Raised too_lucky(const Trail& trail, const Circumstances& known) {
  double tosses = trail.luck;
  // A custom board may be one that only the very lucky ever win, so there only needless guesses count.
  if (!level_of(trail.size, trail.mines)) {
    for (const Click& click : trail.clicks) tosses -= click.proof == Proof::guess ? click.luck : 0;
  }
  return if_above(SignalName::luck, tosses, known.daily ? 7 : std::max(10, trail.mines / 7));
}

// The risks taken in lost games are not counted, which is in the player's favour.
Raised on_a_lucky_run(const Trail& trail, const Circumstances& known) {
  if (trail.luck == 0) return std::nullopt;
  double tosses = trail.luck;
  int losses = 0;
  double least_chance = 1;
  for (const PastGame& game : known.recent) {
    losses += static_cast<int>(game.lost);
    tosses += game.luck;
    if (game.luck > 0) least_chance = std::min(least_chance, chance_of(losses, tosses));
  }
  return if_above(SignalName::lucky_run, -std::log2(std::max(least_chance, 1e-30)), 20);
}

// A stranger must not be able to raise this, though one who knows the board can ask about its likely
// positions over and over. So a position counts only if it was first asked about while it stood on the board,
// and not near the start or the end of the daily board, where everyone passes through the same ones.
Raised analysed(const Trail& trail, const Circumstances& known) {
  constexpr Millis kClockSkew{1000};
  std::map<PositionDigest, Moment> first_asked;
  for (const auto& [position, asked_at] : known.enquiries) {
    Moment& first = first_asked.try_emplace(position, asked_at).first->second;
    first = std::min(first, asked_at);
  }
  std::vector<const Click*> openings;
  for (const Click& click : trail.clicks) {
    if (click.opens) openings.push_back(&click);
  }

  const size_t shared = known.daily ? 6 : 0;
  int count = 0;
  for (size_t i = shared; i + 1 + shared < openings.size(); ++i) {
    if (!openings[i]->position) continue;
    const auto asked = first_asked.find(*openings[i]->position);
    if (asked == first_asked.end()) continue;
    const Millis time = asked->second - known.started_at;
    if (time >= openings[i]->time - kClockSkew && time <= openings[i + 1]->time + kClockSkew) ++count;
  }
  return if_above(SignalName::analysis, count, known.daily ? 3 : 1);
}

}  // namespace minewire::fair_play
