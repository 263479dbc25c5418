#include "server/table/policy.hpp"

namespace minewire {
namespace {

constexpr Policy kSolo{.aside = Aside::solo};

// Its board is a known one, which is what keeps it off the lists.
constexpr Policy kPractice{.aside = Aside::solo};

constexpr Policy kDaily{
    .allows_aid = false,
    .shared_board = true,
    .aside = Aside::daily,
    .disclosed = Policy::Disclosed::after_its_day,
};

// A round that is cut off counts for nobody, so its games are stored only when it has finished.
constexpr Policy kRace{
    .allows_aid = false,
    .binds = true,
    .shared_board = true,
    .disclosed = Policy::Disclosed::with_its_round,
    .saved = Policy::Saved::with_its_round,
    .never_ranked = Unranked::race,
};

// One game for all its players, who get hints only if their host allows them.
constexpr Policy kCoop{
    .allows_aid = false,
    .binds = true,
    .shared_board = true,
    .saved = Policy::Saved::with_its_room,
    .never_ranked = Unranked::coop,
};

}  // namespace

const Policy& policy_of(GameKind kind) {
  switch (kind) {
    case GameKind::solo: return kSolo;
    case GameKind::practice: return kPractice;
    case GameKind::daily: return kDaily;
    case GameKind::race: return kRace;
    case GameKind::coop: return kCoop;
  }
  throw std::logic_error("a game of no kind");
}

std::optional<Point> promised_start(const GameRecord& game) {
  const bool fixed_in_advance = game.terms.known_board || policy_of(game.terms.kind).shared_board;
  return game.code && fixed_in_advance ? std::optional(game.code->start) : std::nullopt;
}

}  // namespace minewire
