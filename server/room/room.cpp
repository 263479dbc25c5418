// A room's commands. What follows from them, and from the passing of time, is in upkeep.cpp.

#include "server/room/room.hpp"

#include "common/invariant.hpp"

namespace minewire {
namespace {

constexpr size_t kMaxBanned = 500;

void check_fits_computers(const RaceSettings& settings) {
  if (settings.spec.size.cells() > Room::kMaxCellsForComputers) {
    refuse(ErrorCode::bad_settings, Key{"too_large_for_computers"},
           "the board has {} cells, but computer opponents play at most {}", settings.spec.size.cells(),
           Room::kMaxCellsForComputers);
  }
}

std::string name_for_computer(Pace pace, const std::vector<Member>& members) {
  constexpr auto kNames = std::to_array<std::string_view>({"Snail", "Fox", "Falcon"});
  const std::string_view animal = kNames.at(static_cast<size_t>(pace));
  std::string name(animal);
  const auto has_name = [&](const Member& member) { return member.who.name == name; };
  for (int n = 2; std::ranges::any_of(members, has_name); ++n) name = fmt::format("{} {}", animal, n);
  return name;
}

}  // namespace

Room::Room(Lobby lobby, Instant now) : lobby_(std::move(lobby)), unattended_since_(now) {
  for (Member& member : lobby_.members) {
    if (!member.computer) member.away_since = now;
  }
  clear_ready_marks();
}

Happened Room::join(const Identity& who, bool spectator, Instant now) {
  lobby_.check_join(who.id, spectator, phase());
  if (find(who.id) == nullptr) {
    if (!has_people()) lobby_.rightful_host = who.id;
    lobby_.members.push_back({.who = who, .spectator = spectator});
    lobby_.scores.rename(who.id, who);
  } else {
    if (!under_way()) member(who.id).spectator = spectator;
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
    // Nobody can take a seat during a round, so its racers still have theirs.
    const bool has_seat =
        under_way() ? round_->find(who.id) != nullptr : lobby_.count_players() < settings().max_players;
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
  return find(account) == nullptr && std::ranges::find(lobby_.banned, account) == lobby_.banned.end();
}

Happened Room::pass_score(const PlayerId& guest, const Identity& account, Instant now) {
  if (!has_known(guest)) return {};
  lobby_.scores.rename(guest, account);
  if (phase() == Phase::finished) round_->rename(guest, account);
  // Until its round has been stored and shown, a game is the guest's.
  if (under_way()) heirs_.insert_or_assign(guest, account);
  return changed(now);
}

Happened Room::erase(const PlayerId& player, Instant now) {
  if (!has_known(player)) return {};
  std::erase_if(heirs_, [&](const auto& heir) { return heir.second.id == player; });
  remove(player, now);
  const Identity blank = Identity::blank(++lobby_.scores.blanks);
  lobby_.scores.rename(player, blank);
  if (round_) round_->rename(player, blank);
  return changed(now);
}

Happened Room::configure(const PlayerId& by, const RaceSettings& settings, Instant now) {
  check_host(by, "change the settings");
  check_lobby("change the settings");
  if (settings.max_players < lobby_.count_players()) {
    refuse(ErrorCode::bad_settings, Key{"fewer_seats_than_players"},
           "max_players is {}, but {} are here already", settings.max_players, lobby_.count_players());
  }
  if (count_computers() > 0) check_fits_computers(settings);
  lobby_.settings = settings;
  lobby_.quick = false;
  clear_ready_marks();
  note_hosting(by, now);
  return changed(now);
}

Happened Room::add_computer(const PlayerId& by, PlayerId id, Pace pace, Instant now) {
  check_host(by, "add a computer opponent");
  check_lobby("add a computer opponent");
  check_fits_computers(settings());
  if (count_computers() >= kMaxComputers) {
    refuse(ErrorCode::race_full, Key{"too_many_computers"}, "a race takes at most {} computer opponents",
           kMaxComputers);
  }
  lobby_.check_join(id, false, phase());
  const Identity who{.id = std::move(id), .name = name_for_computer(pace, lobby_.members), .bot = true};
  lobby_.members.push_back({.who = who, .computer = pace, .ready = true});
  note_hosting(by, now);
  return changed(now);
}

Happened Room::kick(const PlayerId& by, const PlayerId& player, Instant now) {
  check_host(by, "remove a player");
  if (player == by) refuse(ErrorCode::not_allowed, "use race_leave to leave");
  const Member& target = member(player);
  // Or a host who was losing could remove the winner.
  if (under_way() && !target.spectator) {
    refuse(ErrorCode::not_allowed, Key{"no_removal_mid_race"}, "a racer cannot be removed mid-race");
  }
  if (!target.computer) lobby_.banned.push_back(player);
  if (lobby_.banned.size() > kMaxBanned) lobby_.banned.erase(lobby_.banned.begin());
  note_hosting(by, now);
  return leave(player, now);
}

Happened Room::rematch(const PlayerId& by, Instant now) {
  check_host(by, "ask for a rematch");
  if (phase() != Phase::finished) {
    refuse(ErrorCode::not_allowed, "a rematch has to wait until the race has finished");
  }
  round_.reset();
  lobby_.settings.chosen_board.reset();
  for (Member& member : lobby_.members) {
    if (!member.wants_seat || member.absent || lobby_.count_players() >= settings().max_players) continue;
    member.spectator = member.wants_seat = false;
  }
  clear_ready_marks();
  note_hosting(by, now);
  return changed(now);
}

void Room::check_start(const PlayerId& by) const {
  check_host(by, "start the race");
  check_lobby("start the race");
  if (lobby_.count_players() < (lobby_.quick ? 2 : 1)) {
    refuse(ErrorCode::not_allowed, Key{"nobody_to_race"}, "there is nobody to race");
  }
}

Happened Room::start(const PlayerId& by, Draw draw, Instant now) {
  check_start(by);
  std::vector<Identity> field;
  for (const Member& member : lobby_.members) {
    if (member.races()) field.push_back(member.who);
  }
  round_.emplace(std::move(draw), settings(), field, now);
  result_ = Result::open;
  heirs_.clear();
  lobby_.quick = lobby_.voided = false;
  note_hosting(by, now);
  return changed(now);
}

Happened Room::follow(const PlayerId& player, Instant now) {
  happened_.progressed = round_->follow(player, now);
  happened_.changed = !binds(player);
  const bool was_idle = member(player).idle;
  note_action(player, now);
  // Most moves have no consequences, and a room may have hundreds of members to look through.
  return happened_.changed || was_idle ? settle(now) : std::exchange(happened_, {});
}

void Room::count_round() {
  ensure(result_ == Result::reported);
  result_ = Result::counted;
  ++lobby_.scores.rounds;
  for (const Racer& racer : round_->racers()) lobby_.scores.add(racer.who, racer.points);
  for (const auto& [guest, account] : heirs_) lobby_.scores.rename(guest, account);
}

Happened Room::publish_round(Instant now) {
  ensure(result_ == Result::counted);
  round_->publish();
  for (const auto& [guest, account] : std::exchange(heirs_, {})) round_->rename(guest, account);
  if (host_tried_until_) host_tried_until_ = now + kSeatKept;
  return changed(now);
}

Lobby Room::to_store() const {
  Lobby stored = lobby_;
  if (round_) {
    // Its racers have seen a chosen board, so it cannot be used again.
    stored.settings.chosen_board.reset();
    stored.voided = result_ != Result::counted;
  }
  return stored;
}

Member& Room::member(const PlayerId& player) {
  Member* found = lobby_.find(player);
  if (found == nullptr)
    refuse(ErrorCode::not_allowed, Key{"not_in_this_race"}, "that player is not in this race");
  return *found;
}

bool Room::has_known(const PlayerId& player) const {
  const auto is_theirs = [&](const Scores::Line& line) { return line.who.id == player; };
  return find(player) != nullptr || (round_ && round_->find(player) != nullptr) ||
         std::ranges::any_of(lobby_.scores.lines, is_theirs);
}

int Room::count_computers() const {
  return static_cast<int>(
      std::ranges::count_if(lobby_.members, [](const Member& m) { return m.computer.has_value(); }));
}

void Room::check_host(const PlayerId& by, std::string_view action) const {
  if (by != lobby_.host) refuse(ErrorCode::not_allowed, Key{"only_the_host"}, "only the host may {}", action);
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

void Room::note_hosting(const PlayerId& host, Instant now) {
  note_action(host, now);
  host_tried_until_.reset();
  if (find(lobby_.rightful_host) == nullptr) lobby_.rightful_host = host;
}

void Room::remove(const PlayerId& player, Instant now) {
  if (find(player) == nullptr) return;
  if (round_) round_->withdraw(player, now);
  if (lobby_.rightful_host == player) lobby_.rightful_host = {};
  // `player` may be the id inside the member.
  const PlayerId& id = happened_.gone.emplace_back(player);
  std::erase_if(lobby_.members, [&](const Member& member) { return member.who.id == id; });
}

void Room::clear_ready_marks() {
  for (Member& member : lobby_.members) member.ready = member.computer.has_value();
}

}  // namespace minewire
