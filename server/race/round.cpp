#include "server/race/round.hpp"

#include <algorithm>

#include "server/game/digest.hpp"

namespace minewire {
namespace {

// Lower is better. Those who cleared the board have full progress, and arrived in the order of their times.
auto standing(const Racer* racer) {
  return std::tuple(racer->status != RacerStatus::finished, racer->status == RacerStatus::left,
                    -racer->progress, racer->arrival);
}

bool in_contention(const Racer& racer) {
  return racer.status == RacerStatus::waiting || racer.status == RacerStatus::racing;
}

}  // namespace

Round::Round(std::string id, RaceSettings settings, const BoardCode& code, Layout layout,
             const std::vector<Identity>& field, Instant now)
    : id_(std::move(id)),
      settings_(settings),
      code_(code),
      commitment_(sha256_hex(code.to_text())),
      layout_(std::make_shared<const Layout>(std::move(layout))),
      starts_at_(now + settings.countdown) {
  for (const Identity& who : field) {
    racers_.push_back({.who = who, .arrival = ++arrivals_, .next_freeze = settings.penalty});
  }
}

void Round::begin(Instant now, const NewId& new_game_id) {
  phase_ = Phase::running;
  starts_at_ = now;
  for (Racer& racer : racers_) {
    racer.game = std::make_shared<Game>(new_game_id(), Terms{.spec = code_.spec,
                                                             .rules = settings_.rules(),
                                                             .kind = GameKind::race,
                                                             .known_board = !secret_seed(),
                                                             .bot = racer.who.bot});
    racer.game->lay(layout_, code_);
    racer.game->play({Action::reveal, code_.start}, now);
    common_opening_ = racer.game->field().opened();
    if (racer.status == RacerStatus::left) {
      racer.game->forfeit(now);
    } else {
      racer.status = RacerStatus::racing;
      follow_game(racer, now);
    }
  }
  decide_if_over();
}

Changes Round::play(std::string_view player, Move move, Instant now) {
  Racer& mover = racer(player);
  mover.game->check_playable();
  if (now < mover.frozen_until) {
    const Millis wait = mover.frozen_until - now;
    throw Refusal(ErrorCode::frozen, fmt::format("you opened a mine; wait {} ms", wait.count()), wait);
  }

  const int hit_before = mover.game->field().mines_hit();
  Changes changes = mover.game->play(move, now);
  if (mover.game->field().mines_hit() > hit_before && !mover.game->over()) {
    mover.frozen_until = now + mover.next_freeze;
    mover.next_freeze = std::min(2 * mover.next_freeze, kLongestFreeze);
  }
  follow_game(mover, now);
  if (mover.game->over()) decide_if_over();
  return changes;
}

void Round::follow_game(Racer& racer, Instant now) {
  const Minefield& field = racer.game->field();
  const int to_open = field.safe_cells() - common_opening_;
  const double progress = to_open == 0 ? 1 : static_cast<double>(field.opened() - common_opening_) / to_open;
  if (progress > racer.progress) {
    racer.progress = progress;
    racer.arrival = ++arrivals_;
    racer.trace.push_back({now - starts_at_, progress});
  }
  if (racer.game->status() == Status::won) racer.status = RacerStatus::finished;
  if (racer.game->status() == Status::lost) racer.status = RacerStatus::eliminated;
}

void Round::withdraw(std::string_view player, Instant now) {
  if (!binds(player)) return;
  Racer& leaver = racer(player);
  leaver.status = RacerStatus::left;
  if (phase_ == Phase::countdown) return;
  leaver.game->forfeit(std::min(now, ends_at()));
  decide_if_over();
}

void Round::enforce_time_limit(Instant now) {
  if (phase_ != Phase::running || decided_ || now < ends_at()) return;
  for (Racer& racer : racers_) {
    if (!in_contention(racer)) continue;
    racer.status = RacerStatus::timed_out;
    racer.game->forfeit(ends_at());
  }
  decide_if_over();
}

void Round::decide_if_over() {
  if (std::ranges::any_of(racers_, in_contention)) return;
  std::vector<Racer*> order;
  order.reserve(racers_.size());
  for (Racer& racer : racers_) order.push_back(&racer);
  std::ranges::sort(order, {}, standing);
  int rank = 0;
  for (Racer* racer : order) racer->rank = ++rank;
  decided_ = true;
}

void Round::publish() {
  phase_ = Phase::finished;
  for (Racer& racer : racers_) {
    racer.game->unseal();
    racer.statistics = measure(*layout_, racer.game->board());
  }
}

const Racer* Round::find(std::string_view player) const {
  const auto found =
      std::ranges::find_if(racers_, [&](const Racer& racer) { return racer.who.id == player; });
  return found == racers_.end() ? nullptr : &*found;
}

Racer& Round::racer(std::string_view player) {
  return racers_.at(find(player) - racers_.data());
}

std::optional<std::string> Round::code() const {
  if (phase_ != Phase::finished) return std::nullopt;
  return code_.to_text();
}

bool Round::binds(std::string_view player) const {
  const Racer* racer = find(player);
  return racer != nullptr && in_contention(*racer);
}

}  // namespace minewire
