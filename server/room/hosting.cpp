// The host's controls.

#include "server/room/room.hpp"

namespace minewire {
namespace {

void check_fits_computers(const RaceSettings& settings) {
  if (settings.mode == RoomMode::coop) {
    refuse(ErrorCode::bad_settings, Key{"no_computers_together"},
           "computer opponents play only in a race, and not in co-op");
  }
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

Happened Room::kick(const PlayerId& by, const PlayerId& player, Flags flags, Instant now) {
  check_host(by, "remove a player");
  if (player == by) refuse(ErrorCode::not_allowed, "use race_leave to leave");
  // Leaving first must not save a spoiler's flags.
  const bool has_left_game = joint_ && joint_->seat_of(player) && find(player) == nullptr;
  // Or a host who was losing could remove the winner.
  if (!has_left_game && !member(player).spectator && racing()) {
    refuse(ErrorCode::not_allowed, Key{"no_removal_mid_race"}, "a racer cannot be removed mid-race");
  }
  if (has_left_game || !member(player).computer) lobby_.banned.add(player);
  if (joint_ && flags == Flags::cleared) joint_->table()->clear_flags_of(player, now);
  note_hosting(by, now);
  return leave(player, now);
}

Happened Room::rematch(const PlayerId& by, Instant now) {
  check_host(by, "ask for a rematch");
  if (phase() != Phase::finished) {
    refuse(ErrorCode::not_allowed, "a rematch has to wait until the race has finished");
  }
  round_.reset();
  joint_.reset();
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
  if (settings().mode == RoomMode::coop) {
    joint_.emplace(std::move(draw), settings(), by, field.front(), now);
    happened_.began = true;
  } else {
    round_.emplace(std::move(draw), settings(), field, now);
    for (const Member& member : lobby_.members) round_->set_round_trip(member.who.id, member.round_trip);
  }
  result_ = Result::open;
  heirs_.clear();
  lobby_.quick = lobby_.voided = false;
  note_hosting(by, now);
  return changed(now);
}

Happened Room::end_round(const PlayerId& by, Instant now) {
  check_host(by, "end the round");
  if (!under_way()) refuse(ErrorCode::not_allowed, Key{"no_round_to_end"}, "no round is under way");
  if (joint_) {
    joint_->table()->forfeit(now);
    joint_->table()->disclose();
  } else if (phase() == Phase::countdown) {
    round_.reset();
    happened_.called_off = true;
  } else if (!round_->decided()) {
    round_->end_early(now);
  }
  note_hosting(by, now);
  return changed(now);
}

Happened Room::hand_over(const PlayerId& by, const PlayerId& player, Instant now) {
  check_host(by, "hand the role over");
  if (!member(player).is_connected_person()) {
    refuse(ErrorCode::not_allowed, Key{"host_must_be_here"}, "the host has to be a person who is connected");
  }
  lobby_.host = lobby_.rightful_host = player;
  note_hosting(player, now);
  return changed(now);
}

Happened Room::seat(const PlayerId& by, const PlayerId& player, bool spectator, Instant now) {
  check_host(by, "move a player");
  if (racing()) {
    refuse(ErrorCode::not_allowed, Key{"only_between_rounds"}, "a player can be moved only between rounds");
  }
  Member& moved = member(player);
  if (moved.spectator != spectator) {
    if (moved.computer) refuse(ErrorCode::not_allowed, "a computer opponent cannot watch; use race_kick");
    lobby_.check_space(spectator);
    if (joint_ && !spectator) joint_->check_seat_for(player);
    moved.spectator = spectator;
    moved.ready = false;
  }
  moved.wants_seat = false;
  note_hosting(by, now);
  return changed(now);
}

Happened Room::lock(const PlayerId& by, bool locked, Instant now) {
  check_host(by, "lock the room");
  lobby_.locked = locked;
  note_hosting(by, now);
  return changed(now);
}

Happened Room::allow_chat(const PlayerId& by, bool allowed, Instant now) {
  check_host(by, "turn the chat on or off");
  lobby_.chat = allowed;
  note_hosting(by, now);
  return changed(now);
}

Happened Room::mute(const PlayerId& by, const PlayerId& player, bool muted, Instant now) {
  check_host(by, "mute a player");
  if (muted) {
    lobby_.muted.add(member(player).who.id);
  } else {
    lobby_.muted.remove(player);
  }
  note_hosting(by, now);
  return changed(now);
}

int Room::count_computers() const {
  return static_cast<int>(
      std::ranges::count_if(lobby_.members, [](const Member& m) { return m.computer.has_value(); }));
}

void Room::check_host(const PlayerId& by, std::string_view action) const {
  if (by != lobby_.host) refuse(ErrorCode::not_allowed, Key{"only_the_host"}, "only the host may {}", action);
}

void Room::note_hosting(const PlayerId& host, Instant now) {
  if (lobby_.event) return;
  note_action(host, now);
  host_tried_until_.reset();
  if (find(lobby_.rightful_host) == nullptr) lobby_.rightful_host = host;
}

}  // namespace minewire
