#include "server/table/table.hpp"

#include "common/invariant.hpp"

namespace minewire {
namespace {

Game take_up(GameRecord record) {
  const bool sealed = policy_of(record.terms.kind).disclosed == Policy::Disclosed::after_its_day;
  return Game(std::move(record), sealed ? Game::Seal::sealed : Game::Seal::open);
}

}  // namespace

Table::Table(GameRecord record, PlayerId player) : Table(take_up(std::move(record)), std::move(player), {}) {
  if (game_.over()) storage_ = Storage::saved;
}

Table::Table(Game game, PlayerId player, const Constraints& constraints)
    : game_(std::move(game)),
      seats_{{.player = std::move(player),
              .frozen_until = Instant::min(),
              .next_freeze = constraints.first_freeze}},
      ends_at_(constraints.ends_at) {}

void Table::check_playable(const PlayerId& player, Instant now) const {
  game_.check_playable();
  if (is_out_of_time(now)) refuse(ErrorCode::game_over, "the game is lost: time is up");
  if (const auto wait = frozen_for(player, now)) {
    throw Refusal(ErrorCode::frozen, fmt::format("you opened a mine; wait {} ms", wait->count()), wait);
  }
}

Changes Table::play(const PlayerId& player, std::span<const Move> moves, Now now) {
  check_playable(player, now.instant);
  ensure(!game_.board_needed_at(moves));
  disclose_if_due(now.today());

  const int number = seat_of(player);
  const int hit_before = game_.field().mines_hit();
  Changes changes = game_.play(moves, now.instant, number);
  if (game_.field().mines_hit() > hit_before && !game_.over()) {
    Seat& seat = seats_[number];
    seat.frozen_until = now.instant + seat.next_freeze;
    seat.next_freeze = std::min(2 * seat.next_freeze, kLongestFreeze);
  }
  watchers.publish({player, moves, changes});
  return changes;
}

void Table::lay(Layout layout, std::optional<BoardCode> code) {
  ensure(!game_.record().layout);
  game_.lay(std::make_shared<const Layout>(std::move(layout)), code);
}

void Table::disclose_if_due(Day today) {
  const bool due = policy().disclosed == Policy::Disclosed::after_its_day && today > *game_.terms().day;
  if (!due || !game_.sealed()) return;
  game_.unseal();
  // From now on its mines are published, so it no longer counts to finish it.
  game_.unrank(Unranked::late);
}

void Table::set_storage(Storage storage) {
  ensure(game_.over());
  storage_ = storage;
  if (storage != Storage::pending) stored.publish();
}

std::optional<Millis> Table::frozen_for(const PlayerId& player, Instant now) const {
  const Instant thaw = seats_[seat_of(player)].frozen_until;
  return thaw > now && !game_.over() ? std::optional(thaw - now) : std::nullopt;
}

int Table::seat_of(const PlayerId& player) const {
  const auto seat = std::ranges::find(seats_, player, &Seat::player);
  ensure(seat != seats_.end());
  return static_cast<int>(seat - seats_.begin());
}

}  // namespace minewire
