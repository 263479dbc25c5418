// What any member may do. The host's controls are in hosting.cpp. What follows from both, and from the
// passing of time, is in upkeep.cpp.

#include "server/room/room.hpp"

#include "common/invariant.hpp"

namespace minewire {

Room::Room(Lobby lobby, Now now) : lobby_(std::move(lobby)), unattended_since_(now.instant) {
  for (Member& member : lobby_.members) {
    if (!member.computer) member.away_since = now.instant;
  }
  clear_ready_marks();
  if (std::optional<KeptGame> kept = std::exchange(lobby_.game, {}); kept && kept->record) {
    if (kept->left_at) unattended_since_ = std::min(now.instant_of(*kept->left_at), now.instant);
    joint_.emplace(std::move(*kept), settings());
  }
}

Happened Room::join(const Identity& who, bool spectator, Instant now) {
  lobby_.check_join(who.id, spectator, phase());
  if (joint_ && !spectator) joint_->check_seat_for(who.id);
  if (find(who.id) == nullptr) {
    if (!has_people()) lobby_.rightful_host = who.id;
    lobby_.members.push_back({.who = who, .spectator = spectator});
    lobby_.scores.rename(who.id, who);
  } else {
    if (!racing()) member(who.id).spectator = spectator;
    member(who.id).wants_seat = false;
    note_action(who.id, now);
  }
  return changed(now);
}

Happened Room::leave(const PlayerId& player, Instant now) {
  remove(player, now);
  return changed(now);
}

Happened Room::drop(const PlayerId& player, Instant now) {
  member(player).away_since = now;
  return changed(now);
}

Happened Room::come_back(const Identity& who, Instant now) {
  Member& back = member(who.id);
  if (back.absent) {
    const bool has_space =
        lobby_.count_players() < settings().max_players && (!joint_ || joint_->has_seat_for(who.id));
    // Nobody can take a seat during a round, so its racers still have theirs.
    const bool has_seat = racing() ? round_->find(who.id) != nullptr : has_space;
    if (!has_seat && !back.spectator) back.spectator = back.wants_seat = true;
    if (back.spectator && lobby_.count_spectators() >= Lobby::kMaxSpectators) return leave(who.id, now);
  }
  back.absent = back.idle = false;
  back.away_since.reset();
  return rename(who, now);
}

Happened Room::set_ready(const PlayerId& player, bool ready, Instant now) {
  check_lobby("be ready");
  if (member(player).spectator) refuse(ErrorCode::not_allowed, "a spectator has nothing to be ready for");
  member(player).ready = ready;
  note_action(player, now);
  return changed(now);
}

Happened Room::rename(const Identity& who, Instant now) {
  member(who.id).who = who;
  lobby_.scores.rename(who.id, who);
  if (round_) round_->rename(who.id, who);
  if (joint_) joint_->rename(who.id, who);
  return changed(now);
}

Happened Room::pass_seat(const PlayerId& guest, const Identity& account, Instant now) {
  ensure(may_take_seat(account.id) && !binds(guest));
  member(guest).who = account;
  happened_.gone.push_back(guest);
  if (lobby_.host == guest) lobby_.host = account.id;
  if (lobby_.rightful_host == guest) lobby_.rightful_host = account.id;
  return changed(now);
}

bool Room::may_take_seat(const PlayerId& account) const {
  return find(account) == nullptr && !lobby_.banned.has(account);
}

Happened Room::pass_score(const PlayerId& guest, const Identity& account, Instant now) {
  if (!has_known(guest)) return {};
  lobby_.scores.rename(guest, account);
  if (find(guest) != nullptr || lobby_.former.has(guest)) lobby_.former.add(account.id);
  if (lobby_.muted.has(guest)) lobby_.muted.add(account.id);
  if (round_ && !racing()) round_->rename(guest, account);
  if (joint_) joint_->rename(guest, account);
  // Until its round has been stored and shown, a game is the guest's.
  if (racing()) heirs_.insert_or_assign(guest, account);
  return changed(now);
}

Happened Room::erase(const PlayerId& player, Instant now) {
  if (!has_known(player)) return {};
  std::erase_if(heirs_, [&](const auto& heir) { return heir.second.id == player; });
  remove(player, now);
  lobby_.former.remove(player);
  lobby_.muted.remove(player);
  const Identity blank = Identity::blank(++lobby_.scores.blanks);
  lobby_.scores.rename(player, blank);
  if (round_) round_->rename(player, blank);
  if (joint_) joint_->rename(player, blank);
  return changed(now);
}

void Room::set_round_trip(const PlayerId& player, Millis round_trip) {
  member(player).round_trip = round_trip;
  if (phase() != Phase::finished && round_) round_->set_round_trip(player, round_trip);
}

Millis Room::round_trip_of(const PlayerId& player) const {
  if (const Racer* racer = round_ ? round_->find(player) : nullptr) return racer->round_trip();
  const Member* present = find(player);
  return present != nullptr ? present->round_trip : Millis{};
}

Sight Room::sight_of(const PlayerId& player) const {
  if (joint_ || phase() == Phase::finished) return Sight::live;
  const Racer* racer = round_ ? round_->find(player) : nullptr;
  if (racer != nullptr && racer->status == RacerStatus::finished) return Sight::live;
  const Member* present = find(player);
  const bool spectates = present != nullptr && present->spectator && !binds(player);
  return spectates && settings().watch_delay ? Sight::delayed : Sight::none;
}

void Room::check_may_watch(const PlayerId& watcher, const PlayerId& racer) const {
  if (sight_of(watcher) == Sight::none) {
    refuse(
        ErrorCode::not_allowed, Key{"boards_hidden"},
        "until the finish, the boards are shown only to those who have cleared theirs, and to spectators if "
        "the host has set watch_delay_ms");
  }
  if (!has_known(racer)) {
    refuse(ErrorCode::not_allowed, Key{"not_in_this_race"}, "that player is not in this race");
  }
}

void Room::check_may_speak(const PlayerId& player) const {
  if (!lobby_.chat) refuse(ErrorCode::not_allowed, Key{"chat_off"}, "the host has turned the chat off");
  if (lobby_.muted.has(player)) {
    refuse(ErrorCode::not_allowed, Key{"muted_by_host"}, "the host has muted you");
  }
}

Happened Room::follow(const Table::Played& played, Instant now) {
  if (joint_) return joint_->over() ? changed(now) : Happened{};
  const PlayerId& player = played.player;
  happened_.progressed = round_->follow(played, now);
  happened_.changed = !binds(player);
  const bool was_idle = member(player).idle;
  note_action(player, now);
  // Most moves have no consequences, and a room may have hundreds of members to look through.
  return happened_.changed || was_idle ? settle(now) : std::exchange(happened_, {});
}

void Room::count_round() {
  ensure(result_ == Result::reported);
  result_ = Result::counted;
  if (!round_->called_off()) {
    ++lobby_.scores.rounds;
    for (const Racer& racer : round_->racers()) lobby_.scores.add(racer.who, racer.points);
  }
  for (const auto& [guest, account] : heirs_) lobby_.scores.rename(guest, account);
}

Happened Room::publish_round(Instant now) {
  ensure(result_ == Result::counted);
  round_->publish();
  for (const auto& [guest, account] : std::exchange(heirs_, {})) round_->rename(guest, account);
  if (host_tried_until_) host_tried_until_ = now + kSeatKept;
  return changed(now);
}

Happened Room::publish_game(Instant now) {
  joint_->publish();
  if (host_tried_until_) host_tried_until_ = now + kSeatKept;
  return changed(now);
}

Phase Room::phase() const {
  if (joint_) return joint_->phase();
  return round_ ? round_->phase() : Phase::lobby;
}

bool Room::binds(const PlayerId& player) const {
  if (!joint_) return round_ && round_->binds(player);
  const Member* present = find(player);
  return present != nullptr && !present->spectator && !joint_->over();
}

Lobby Room::to_store(Now now) const {
  Lobby stored = lobby_;
  if (joint_) stored.settings.chosen_board.reset();
  if (joint_ && !joint_->over()) {
    stored.game = {.creator = joint_->creator(), .crew = joint_->crew()};
    if (unattended_since_) stored.game->left_at = now.moment_of(*unattended_since_);
  }
  if (round_) {
    // Its racers have seen a chosen board, so it cannot be used again.
    stored.settings.chosen_board.reset();
    stored.voided = result_ != Result::counted;
  }
  return stored;
}

Member& Room::member(const PlayerId& player) {
  Member* found = lobby_.find(player);
  if (found == nullptr) {
    refuse(ErrorCode::not_allowed, Key{"not_in_this_race"}, "that player is not in this race");
  }
  return *found;
}

bool Room::has_known(const PlayerId& player) const {
  const auto is_theirs = [&](const Scores::Line& line) { return line.who.id == player; };
  return find(player) != nullptr || lobby_.former.has(player) ||
         (round_ && round_->find(player) != nullptr) || (joint_ && joint_->seat_of(player)) ||
         std::ranges::any_of(lobby_.scores.lines, is_theirs);
}

void Room::check_lobby(std::string_view action) const {
  if (phase() != Phase::lobby) {
    refuse(ErrorCode::not_allowed, Key{"only_in_the_lobby"}, "the race is {}; you can only {} in the lobby",
           under_way() ? "under way" : "finished", action);
  }
}

void Room::note_action(const PlayerId& player, Instant now) {
  Member& actor = member(player);
  actor.acted_at = now;
  const bool was_idle = std::exchange(actor.idle, false);
  if (player == lobby_.host && (was_idle || host_tried_until_)) host_tried_until_ = now + kSeatKept;
}

void Room::remove(const PlayerId& player, Instant now) {
  if (find(player) == nullptr) return;
  if (round_) round_->withdraw(player, now);
  if (!member(player).computer) lobby_.former.add(player);
  if (lobby_.rightful_host == player) lobby_.rightful_host = {};
  // `player` may be the id inside the member.
  const PlayerId& id = happened_.gone.emplace_back(player);
  std::erase_if(lobby_.members, [&](const Member& member) { return member.who.id == id; });
}

void Room::clear_ready_marks() {
  for (Member& member : lobby_.members) member.ready = member.computer.has_value();
}

}  // namespace minewire
