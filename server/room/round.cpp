#include "server/room/round.hpp"

#include <algorithm>

#include "common/invariant.hpp"
#include "server/game/digest.hpp"

namespace minewire {
namespace {

// Less than this is the noise of measuring.
constexpr Millis kShortestDelay{3};

// Lower is better. Those who cleared the board have full progress, and arrived in the order of their times.
auto standing(const Racer* racer) {
  return std::tuple(racer->status != RacerStatus::finished, racer->status == RacerStatus::left,
                    -racer->progress, !racer->moved(), racer->arrival);
}

}  // namespace

Round::Round(Draw draw, const RaceSettings& settings, const std::vector<Identity>& field, Instant now)
    : id_(std::move(draw.round)),
      settings_(settings),
      code_(draw.code),
      commitment_(sha256_hex(code_.to_text())),
      layout_(std::make_shared<const Layout>(std::move(draw.layout))),
      starts_at_(now + settings.countdown) {
  for (const Identity& who : field) {
    racers_.push_back({.who = who, .game = draw.new_game_id(), .arrival = ++arrivals_});
  }
}

void Round::begin(Instant now) {
  ensure(phase_ == Phase::countdown);
  phase_ = Phase::running;
  starts_at_ = now;

  const Terms terms{.spec = code_.spec,
                    .rules = settings_.rules(),
                    .kind = GameKind::race,
                    .known_board = settings_.chosen_board.has_value()};
  Game opened({}, terms, Game::Seal::sealed);
  opened.lay(layout_, code_);
  opened.play({Action::reveal, code_.start}, now);
  common_opening_ = opened.field().opened();

  for (Racer& racer : racers_) {
    racer.table = std::make_shared<Table>(opened.copy_for(racer.game, racer.who.bot), racer.who.id,
                                          Table::Constraints{settings_.penalty, ends_at()});
    if (racer.status == RacerStatus::left) {
      racer.table->forfeit(now);
    } else {
      racer.status = RacerStatus::racing;
      follow_game(racer, now);
    }
  }
  decide_if_over();
}

bool Round::follow(const Table::Played& played, Instant now) {
  Racer& mover = racer(played.player);
  if (settings_.level_lag) {
    const Millis before = mover.round_trip();
    mover.reflexes.note(mover.table->game().board(), played, now, delay_for(mover));
    if (mover.round_trip() != before) find_level();
  }
  const bool progressed = follow_game(mover, now);
  if (mover.status == RacerStatus::finished) start_grace(now);
  if (!mover.in_contention()) decide_if_over();
  return progressed || mover.table->frozen_for(played.player, now);
}

void Round::start_grace(Instant now) {
  if (!settings_.grace || now + *settings_.grace >= ends_at()) return;
  grace_ends_at_ = now + *settings_.grace;
  for (const Racer& racer : racers_) racer.table->end_at(grace_ends_at_);
}

void Round::set_round_trip(const PlayerId& player, Millis round_trip) {
  if (find(player) == nullptr) return;
  racer(player).pinged = round_trip;
  find_level();
}

// Those who have finished still count, so that the rest go on as they began.
void Round::find_level() {
  longest_trip_ = {};
  for (const Racer& racer : racers_) {
    if (racer.status != RacerStatus::left) longest_trip_ = std::max(longest_trip_, racer.round_trip());
  }
}

std::optional<Millis> Round::level() const {
  return settings_.level_lag ? std::optional(std::min(longest_trip_, kLongestLevel)) : std::nullopt;
}

Millis Round::delay_for(const Racer& racer) const {
  if (!level() || phase_ != Phase::running || !racer.in_contention()) return {};
  const Millis delay = *level() - racer.round_trip();
  return delay < kShortestDelay ? Millis{} : delay;
}

bool Round::follow_game(Racer& racer, Instant now) {
  const Game& game = racer.table->game();
  if (game.status() == Status::won) racer.status = RacerStatus::finished;
  if (game.status() == Status::lost) racer.status = RacerStatus::eliminated;

  const int to_open = game.field().safe_cells() - common_opening_;
  const double progress =
      to_open == 0 ? 1 : static_cast<double>(game.field().opened() - common_opening_) / to_open;
  if (progress <= racer.progress) return false;
  racer.progress = progress;
  racer.arrival = ++arrivals_;
  racer.trace.push_back({now - starts_at_, progress});
  return true;
}

void Round::withdraw(const PlayerId& player, Instant now) {
  if (!binds(player)) return;
  Racer& leaver = racer(player);
  leaver.status = RacerStatus::left;
  find_level();
  if (phase_ == Phase::countdown) return;
  leaver.table->forfeit(std::min(now, ends_at()));
  decide_if_over();
}

void Round::call_time(Instant now) {
  ensure(phase_ == Phase::running && !decided_);
  for (Racer& racer : racers_) {
    if (!racer.in_contention()) continue;
    racer.status = RacerStatus::timed_out;
    racer.table->forfeit(std::min(now, ends_at()));
  }
  decide_if_over();
}

void Round::end_early(Instant now) {
  called_off_ = std::ranges::find(racers_, RacerStatus::finished, &Racer::status) == racers_.end();
  call_time(now);
}

void Round::decide_if_over() {
  if (std::ranges::any_of(racers_, &Racer::in_contention)) return;
  std::vector<Racer*> order;
  order.reserve(racers_.size());
  for (Racer& racer : racers_) order.push_back(&racer);
  std::ranges::sort(order, {}, standing);
  int rank = 0;
  for (Racer* racer : order) {
    racer->rank = ++rank;
    racer->points = racer->moved() && !called_off_ ? static_cast<int>(order.size()) - rank : 0;
  }
  decided_ = true;
}

void Round::publish() {
  ensure(decided_);
  phase_ = Phase::finished;
}

void Round::rename(const PlayerId& player, const Identity& who) {
  // Two who raced each other stay two.
  if (find(player) != nullptr && (who.id == player || find(who.id) == nullptr)) racer(player).who = who;
}

const Racer* Round::find(const PlayerId& player) const {
  const auto found =
      std::ranges::find_if(racers_, [&](const Racer& racer) { return racer.who.id == player; });
  return found == racers_.end() ? nullptr : &*found;
}

Racer& Round::racer(const PlayerId& player) {
  const Racer* found = find(player);
  ensure(found != nullptr);
  return racers_[found - racers_.data()];
}

std::optional<std::string> Round::code() const {
  if (phase_ != Phase::finished) return std::nullopt;
  return code_.to_text();
}

bool Round::binds(const PlayerId& player) const {
  const Racer* racer = find(player);
  return racer != nullptr && racer->in_contention();
}

}  // namespace minewire
