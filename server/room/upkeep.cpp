// What follows in a room from any command, and from the passing of time.

#include "server/room/room.hpp"

namespace minewire {
namespace {

using namespace std::chrono_literals;

constexpr Millis kActiveFor = 2min;
constexpr ptrdiff_t kMaxAbsent = 200;

void take_earlier(std::optional<Instant>& earliest, Instant other) {
  earliest = std::min(earliest.value_or(other), other);
}

}  // namespace

Happened Room::advance(Instant now) {
  if (phase() == Phase::countdown && now >= round_->starts_at()) {
    round_->begin(now);
    happened_.began = happened_.changed = true;
  }
  return settle(now);
}

std::optional<Instant> Room::next_due() const {
  std::optional<Instant> due;
  if (closed_) return due;
  if (phase() == Phase::countdown) due = round_->starts_at();
  if (round_ && phase() == Phase::running && !round_->decided()) due = round_->ends_at();
  if (joint_ && !joint_->over() && unattended_since_) due = *unattended_since_ + kGameKept;
  if (host_tried_until_ && !under_way()) take_earlier(due, *host_tried_until_);
  if (!has_people() && !under_way()) take_earlier(due, *unattended_since_ + kRoomKept);
  for (const Member& member : lobby_.members) {
    if (!member.away_since || (member.absent && binds(member.who.id))) continue;
    take_earlier(due, *member.away_since + (member.absent ? kRoomKept : kSeatKept));
  }
  return due;
}

std::optional<Instant> Room::empty_since() const {
  const auto holds_seat = [](const Member& member) { return !member.computer && !member.absent; };
  const bool has_game = under_way() && !(joint_ && joint_->untouched());
  if (has_game || std::ranges::any_of(lobby_.members, holds_seat)) return std::nullopt;
  return unattended_since_;
}

Happened Room::call_time(Instant now) {
  round_->call_time(now);
  return changed(now);
}

Happened Room::close(Instant now) {
  while (!lobby_.members.empty()) remove(lobby_.members.back().who.id, now);
  closed_ = happened_.closed = true;
  return std::exchange(happened_, {});
}

Happened Room::changed(Instant now) {
  happened_.changed = true;
  return settle(now);
}

Happened Room::settle(Instant now) {
  if (has_connected_people()) {
    unattended_since_.reset();
  } else if (!unattended_since_) {
    unattended_since_ = now;
  }
  settle_absences(now);
  settle_round(now);
  settle_joint_game(now);
  settle_host(now);
  if (!closed_ && joint_ && !joint_->over() && unattended_since_ && now >= *unattended_since_ + kGameKept) {
    return close(now);
  }

  // A room that everyone has left on purpose waits only if somebody has points to come back to.
  const auto has_points = [](const Scores::Line& line) { return line.points > 0 && !line.who.deleted; };
  if (!closed_ && !has_people() && !under_way() &&
      (std::ranges::none_of(lobby_.scores.lines, has_points) || now >= *unattended_since_ + kRoomKept)) {
    return close(now);
  }
  return std::exchange(happened_, {});
}

void Room::settle_absences(Instant now) {
  for (Member& member : lobby_.members) {
    if (member.absent || !member.away_since || now < *member.away_since + kSeatKept) continue;
    member.absent = happened_.changed = true;
    member.ready = false;
  }

  std::vector<PlayerId> given_up;
  ptrdiff_t surplus = std::ranges::count_if(lobby_.members, &Member::absent) - kMaxAbsent;
  for (const Member& member : lobby_.members) {
    if (!member.absent || binds(member.who.id)) continue;
    if (surplus-- > 0 || now >= *member.away_since + kRoomKept) given_up.push_back(member.who.id);
  }
  for (const PlayerId& player : given_up) {
    remove(player, now);
    happened_.changed = true;
  }
}

void Room::settle_round(Instant now) {
  if (!racing() || result_ != Result::open) return;
  // With nobody left to watch them, computers stop too.
  if (!has_people()) {
    if (phase() == Phase::countdown) return round_.reset();
    for (const Member& computer : lobby_.members) round_->withdraw(computer.who.id, now);
  }
  if (phase() == Phase::countdown) return;

  // An absent racer keeps their board for as long as that keeps nobody waiting.
  const auto is_awaited = [this](const Racer& racer) {
    return racer.in_contention() && !find(racer.who.id)->absent;
  };
  const bool held_up = has_connected_people() && std::ranges::none_of(round_->racers(), is_awaited);
  if (!round_->decided() && (held_up || now >= round_->ends_at())) round_->call_time(now);
  if (!round_->decided()) return;
  result_ = Result::reported;
  happened_.decided = true;
}

void Room::settle_joint_game(Instant now) {
  if (!joint_ || result_ != Result::open) return;
  joint_->follow(lobby_, now);
  if (!joint_->over()) return;
  result_ = Result::reported;
  happened_.decided = true;
}

void Room::settle_host(Instant now) {
  if (lobby_.event) return;
  const auto hand_to = [this](const PlayerId& player, std::optional<Instant> tried_until) {
    if (std::exchange(lobby_.host, player) != player) happened_.changed = true;
    host_tried_until_ = tried_until;
  };
  if (const Member* rightful = find(lobby_.rightful_host); rightful != nullptr && !rightful->absent) {
    return hand_to(rightful->who.id, std::nullopt);
  }

  Member* host = lobby_.find(lobby_.host);
  const bool has_host = host != nullptr && !host->absent;
  if (has_host && host_tried_until_ && now >= *host_tried_until_ && !under_way()) {
    host->idle = true;
    host_tried_until_.reset();
  }
  if (has_host && !host->idle) return;

  // Of those who are alike, the one longest present.
  const auto unfitness = [&](const Member& member) {
    const Racer* racer = round_ ? round_->find(member.who.id) : nullptr;
    const bool active =
        (member.acted_at && now < *member.acted_at + kActiveFor) || (racer != nullptr && racer->moved());
    const Millis idle_for = member.idle ? now - member.acted_at.value_or(Instant()) : Millis{};
    return std::tuple(member.computer || member.absent, member.away_since.has_value(), member.idle, idle_for,
                      !active, member.spectator);
  };
  const auto best = std::ranges::min_element(lobby_.members, {}, unfitness);
  if (best == lobby_.members.end() || best->computer || best->absent) return hand_to({}, std::nullopt);
  if (has_host && best->away_since) return;
  // Once everyone has had their turn, the role rests with whoever did something last.
  if (!best->idle) return hand_to(best->who.id, now + kSeatKept);
  if (!has_host || unfitness(*best) < unfitness(*host)) hand_to(best->who.id, std::nullopt);
}

bool Room::has_people() const {
  return std::ranges::any_of(lobby_.members, [](const Member& member) { return !member.computer; });
}

bool Room::has_connected_people() const {
  return std::ranges::any_of(lobby_.members, &Member::is_connected_person);
}

}  // namespace minewire
