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

Table::Table(Game game, Hints hints)
    : game_(std::move(game)), hints_(hints), teamwork_(std::make_unique<Teamwork>(game_.record())) {}

void Table::set_seat(size_t number, const PlayerId& player, bool in_play) {
  if (number == seats_.size()) seats_.push_back({.frozen_until = Instant::min()});
  seats_.at(number).player = player;
  seats_[number].in_play = in_play;
}

void Table::note_caught_up(const PlayerId& player, Instant time) {
  if (const Seat* seat = find_seat(player)) seats_[number_of(*seat)].caught_up_to = time;
}

void Table::clear_flags_of(const PlayerId& player, Instant now) {
  const Seat* seat = find_seat(player);
  if (seat == nullptr || game_.over()) return;
  const Board& board = game_.board();
  std::vector<Move> moves;
  for (int cell = 0; cell < board.size().cells(); ++cell) {
    if (board.at(cell) == Cell::flag && teamwork_->hand_at(cell) == number_of(*seat)) {
      moves.push_back({Action::clear_mark, board.size().point(cell)});
    }
  }
  if (!moves.empty()) play_at(number_of(*seat), moves, now);
}

void Table::check_playable(const PlayerId& player, Instant now) const {
  game_.check_playable();
  if (const Seat* seat = find_seat(player); seat == nullptr || !seat->in_play) {
    refuse(ErrorCode::not_allowed, Key{"only_watching"}, "you are watching; take a seat with race_join");
  }
  if (is_out_of_time(now)) refuse(ErrorCode::game_over, "the game is lost: time is up");
  if (const auto wait = frozen_for(player, now)) {
    throw Refusal(ErrorCode::frozen, fmt::format("you opened a mine; wait {} ms", wait->count()), wait);
  }
}

Changes Table::play(const PlayerId& player, std::span<const Move> moves, Now now) {
  check_playable(player, now.instant);
  ensure(!game_.board_needed_at(moves));
  disclose_if_due(now.today());

  const Seat& seat = *find_seat(player);
  const bool collides = teamwork_ && moves.size() == 1 &&
                        teamwork_->collides(number_of(seat), moves.front(), game_.board().size(),
                                            seat.caught_up_to, now.instant);
  return play_at(number_of(seat), collides ? std::span<const Move>() : moves, now.instant);
}

Changes Table::play_at(int number, std::span<const Move> moves, Instant now) {
  Seat& seat = seats_[number];
  const int hit_before = game_.field().mines_hit();
  Changes changes = game_.play(moves, now, number);
  if (game_.field().mines_hit() > hit_before && !game_.over()) {
    seat.frozen_until = now + seat.next_freeze;
    seat.next_freeze = std::min(2 * seat.next_freeze, kLongestFreeze);
  }
  if (teamwork_) {
    teamwork_->note(number, moves, changes, game_.board(), now);
    // Such a game is brought back from its log, so it cannot go on without one.
    if (game_.clicks() >= Game::kMaxLoggedMoves) {
      game_.forfeit(now);
      merge(changes, game_.unseal());
    }
  }
  watchers.publish({seat.player, moves, changes});
  return changes;
}

void Table::lay(Layout layout, std::optional<BoardCode> code) {
  ensure(!game_.record().layout);
  game_.lay(std::make_shared<const Layout>(std::move(layout)), code);
}

void Table::rule(std::optional<Unranked> reason) {
  game_.rule(reason);
  if (reason) standing.reset();
}

void Table::forfeit(Instant now) {
  if (game_.over()) return;
  game_.forfeit(now);
  for (const Seat& seat : seats_) forfeited.publish(seat.player);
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
  const Seat* seat = find_seat(player);
  if (seat == nullptr || seat->frozen_until <= now || game_.over()) return std::nullopt;
  return seat->frozen_until - now;
}

std::optional<int> Table::seat_of(const PlayerId& player) const {
  const Seat* seat = find_seat(player);
  return seat == nullptr ? std::nullopt : std::optional(number_of(*seat));
}

const Table::Seat* Table::find_seat(const PlayerId& player) const {
  const auto seat = std::ranges::find(seats_, player, &Seat::player);
  return seat == seats_.end() ? nullptr : &*seat;
}

}  // namespace minewire
