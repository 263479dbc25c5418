#include "server/race/room.hpp"

#include <algorithm>

namespace minewire {
namespace {

constexpr int kMaxSpectators = 200;
constexpr size_t kMaxBanned = 500;

void check_fits_computers(const RaceSettings& settings) {
  if (settings.spec.size.cells() > Room::kMaxCellsForComputers) {
    refuse(ErrorCode::bad_settings, "the board has {} cells, but computer opponents play at most {}",
           settings.spec.size.cells(), Room::kMaxCellsForComputers);
  }
}

}  // namespace

const Member* Lobby::find(std::string_view player) const {
  const auto found =
      std::ranges::find_if(members, [&](const Member& member) { return member.who.id == player; });
  return found == members.end() ? nullptr : &*found;
}

int Lobby::count_players() const {
  return static_cast<int>(members.size()) - count_spectators();
}

int Lobby::count_spectators() const {
  return static_cast<int>(std::ranges::count_if(members, &Member::spectator));
}

void Lobby::check_join(std::string_view player, bool spectator, Phase phase) const {
  const Member* present = find(player);
  if (present != nullptr && (present->spectator == spectator || (is_under_way(phase) && spectator))) return;
  if (std::ranges::find(banned, player) != banned.end()) {
    refuse(ErrorCode::not_allowed, "the host has removed you from this race");
  }
  if (spectator) {
    if (count_spectators() >= kMaxSpectators) {
      refuse(ErrorCode::race_full, "the race already has its {} spectators", kMaxSpectators);
    }
  } else if (is_under_way(phase)) {
    refuse(ErrorCode::race_started, "the race has started; you can still watch it with spectate");
  } else if (count_players() >= settings.max_players) {
    refuse(ErrorCode::race_full, "all {} seats are taken; you can still watch with spectate",
           settings.max_players);
  }
}

void Room::join(const Identity& who, bool spectator) {
  lobby_.check_join(who.id, spectator, phase());
  if (find(who.id) == nullptr) {
    lobby_.members.push_back({.who = who, .spectator = spectator});
  } else if (!under_way()) {
    member(who.id).spectator = spectator;
  }
  if (deserted()) choose_host();
}

void Room::leave(const std::string& player, Instant now) {
  if (round_) round_->withdraw(player, now);
  const bool was_host = lobby_.host == player;
  std::erase_if(lobby_.members, [id = player](const Member& member) { return member.who.id == id; });
  if (was_host) choose_host();
  if (!deserted() || !round_) return;
  // With nobody left to watch them, computers stop too.
  for (const Member& computer : lobby_.members) round_->withdraw(computer.who.id, now);
}

// The player longest present, or else the spectator.
void Room::choose_host() {
  const auto unfitness = [](const Member& member) {
    return std::pair(member.computer.has_value(), member.spectator);
  };
  const auto best = std::ranges::min_element(lobby_.members, {}, unfitness);
  lobby_.host = best == lobby_.members.end() || best->computer ? "" : best->who.id;
}

void Room::set_ready(std::string_view player, bool ready) {
  check_lobby("be ready");
  if (member(player).spectator) refuse(ErrorCode::not_allowed, "a spectator has nothing to be ready for");
  member(player).ready = ready;
}

void Room::set_away(std::string_view player, std::optional<Instant> since) {
  member(player).away_since = since;
}

void Room::set_identity(const Identity& who) {
  member(who.id).who = who;
}

void Room::configure(std::string_view by, const RaceSettings& settings) {
  check_host(by, "change the settings");
  check_lobby("change the settings");
  if (settings.max_players < lobby_.count_players()) {
    refuse(ErrorCode::bad_settings, "max_players is {}, but {} are here already", settings.max_players,
           lobby_.count_players());
  }
  if (count_computers() > 0) check_fits_computers(settings);
  lobby_.settings = settings;
  for (Member& member : lobby_.members) member.ready = member.computer.has_value();
}

void Room::add_computer(std::string_view by, std::string id, Pace pace) {
  check_host(by, "add a computer opponent");
  check_lobby("add a computer opponent");
  check_fits_computers(settings());
  if (count_computers() >= kMaxComputers) {
    refuse(ErrorCode::race_full, "a race takes at most {} computer opponents", kMaxComputers);
  }
  lobby_.check_join(id, false, phase());

  constexpr auto kNames = std::to_array<std::string_view>({"Snail", "Fox", "Falcon"});
  const std::string_view animal = kNames.at(static_cast<size_t>(pace));
  std::string name(animal);
  const auto has_name = [&](const Member& member) { return member.who.name == name; };
  for (int n = 2; std::ranges::any_of(lobby_.members, has_name); ++n) name = fmt::format("{} {}", animal, n);
  lobby_.members.push_back(
      {.who = {.id = std::move(id), .name = name, .bot = true}, .computer = pace, .ready = true});
}

void Room::ban(std::string_view by, const std::string& player) {
  check_host(by, "remove a player");
  if (player == by) refuse(ErrorCode::not_allowed, "use race_leave to leave");
  const Member& target = member(player);
  // Or a host who was losing could remove the winner.
  if (under_way() && !target.spectator) refuse(ErrorCode::not_allowed, "a racer cannot be removed mid-race");
  if (!target.computer) lobby_.banned.push_back(player);
  if (lobby_.banned.size() > kMaxBanned) lobby_.banned.erase(lobby_.banned.begin());
}

void Room::check_start(std::string_view by) const {
  check_host(by, "start the race");
  check_lobby("start the race");
  if (lobby_.count_players() == 0) refuse(ErrorCode::not_allowed, "there is nobody to race");
}

void Room::start(std::string round_id, const BoardCode& code, Layout layout, Instant now) {
  std::vector<Identity> field;
  for (const Member& member : lobby_.members) {
    if (!member.spectator) field.push_back(member.who);
  }
  round_.emplace(std::move(round_id), settings(), code, std::move(layout), field, now);
}

void Room::finish() {
  round_->publish();
  for (Member& member : lobby_.members) {
    const Racer* racer = round_->find(member.who.id);
    if (racer != nullptr) member.score += static_cast<int>(round_->racers().size()) - racer->rank;
  }
}

void Room::rematch(std::string_view by) {
  check_host(by, "ask for a rematch");
  if (phase() != Phase::finished) {
    refuse(ErrorCode::not_allowed, "a rematch has to wait until the race has finished");
  }
  round_.reset();
  lobby_.settings.chosen_board.reset();
  for (Member& member : lobby_.members) member.ready = member.computer.has_value();
}

Member& Room::member(std::string_view player) {
  const Member* found = find(player);
  if (found == nullptr) refuse(ErrorCode::not_allowed, "that player is not in this race");
  return lobby_.members[found - lobby_.members.data()];
}

int Room::count_computers() const {
  return static_cast<int>(
      std::ranges::count_if(lobby_.members, [](const Member& m) { return m.computer.has_value(); }));
}

std::vector<std::string> Room::overdue(Instant now) const {
  std::vector<std::string> players;
  for (const Member& member : lobby_.members) {
    if (member.away_since && now - *member.away_since >= kAwayLimit) players.push_back(member.who.id);
  }
  return players;
}

void Room::check_host(std::string_view by, std::string_view action) const {
  if (by != lobby_.host) refuse(ErrorCode::not_allowed, "only the host may {}", action);
}

void Room::check_lobby(std::string_view action) const {
  if (phase() != Phase::lobby) {
    refuse(ErrorCode::not_allowed, "the race is {}; you can only {} in the lobby",
           under_way() ? "under way" : "finished", action);
  }
}

}  // namespace minewire
