#include "server/room/lobby.hpp"

#include <utility>

namespace minewire {

bool Roll::has(const PlayerId& player) const {
  return std::ranges::find(players, player) != players.end();
}

void Roll::add(const PlayerId& player) {
  remove(player);
  players.push_back(player);
  if (players.size() > kMaxPlayers) players.erase(players.begin());
}

const Member* Lobby::find(const PlayerId& player) const {
  const auto found =
      std::ranges::find_if(members, [&](const Member& member) { return member.who.id == player; });
  return found == members.end() ? nullptr : &*found;
}

Member* Lobby::find(const PlayerId& player) {
  return const_cast<Member*>(std::as_const(*this).find(player));
}

int Lobby::count_players() const {
  return static_cast<int>(std::ranges::count_if(members, &Member::races));
}

int Lobby::count_spectators() const {
  return static_cast<int>(std::ranges::count_if(members, &Member::watches));
}

void Lobby::check_join(const PlayerId& player, bool spectator, Phase phase) const {
  const Member* present = find(player);
  const bool racing = is_under_way(phase) && settings.mode == RoomMode::race;
  if (present != nullptr && (present->spectator == spectator || (racing && spectator))) return;
  if (banned.has(player)) {
    refuse(ErrorCode::not_allowed, Key{"removed_by_host"}, "the host has removed you from this race");
  }
  if (locked && present == nullptr && !former.has(player)) {
    refuse(ErrorCode::not_allowed, Key{"room_locked"}, "the host has locked this room");
  }
  if (!spectator && racing) {
    refuse(ErrorCode::race_started, "the race has started; you can still watch it with spectate");
  }
  check_space(spectator);
}

void Lobby::check_space(bool spectator) const {
  if (spectator && count_spectators() >= kMaxSpectators) {
    refuse(ErrorCode::race_full, Key{"spectators_full"}, "the race already has its {} spectators",
           kMaxSpectators);
  }
  if (!spectator && count_players() >= settings.max_players) {
    refuse(ErrorCode::race_full, Key{"seats_taken"},
           "all {} seats are taken; you can still watch with spectate", settings.max_players);
  }
}

}  // namespace minewire
