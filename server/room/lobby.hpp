#pragma once

#include "server/game/record.hpp"
#include "server/room/scores.hpp"
#include "server/room/settings.hpp"

namespace minewire {

constexpr bool is_under_way(Phase phase) {
  return phase == Phase::countdown || phase == Phase::running;
}

struct Member {
  Identity who;
  bool spectator = false;
  std::optional<Pace> computer;
  bool absent = false;  // away for so long that others may take their seat, but still expected back

  // The rest is not stored.
  bool ready = false;
  bool wants_seat = false;  // watches only because there was no seat when they came back
  std::optional<Instant> away_since;
  std::optional<Instant> acted_at;
  bool idle = false;  // was given the host's role, and did nothing with it
  Millis round_trip{};

  bool races() const { return !absent && !spectator; }
  bool watches() const { return !absent && spectator; }
  bool is_connected_person() const { return !computer && !away_since; }
};

// The latest players of some kind, as many as a room can afford to remember.
struct Roll {
  static constexpr size_t kMaxPlayers = 500;

  std::vector<PlayerId> players;

  bool has(const PlayerId& player) const;
  void add(const PlayerId& player);
  void remove(const PlayerId& player) { std::erase(players, player); }
};

// An unfinished co-op game, as it is stored.
struct KeptGame {
  PlayerId creator;
  std::vector<Identity> crew;
  std::optional<Moment> left_at;     // since when nobody has been there
  std::optional<GameRecord> record;  // stored apart, and here only when it has been read back
};

// What outlasts a round, and a restart.
struct Lobby {
  static constexpr int kMaxSpectators = 200;

  RoomCode code;
  RaceSettings settings;
  PlayerId host;                // empty while nobody is there
  PlayerId rightful_host;       // who has the role whenever they are not absent; empty once they have left
  std::vector<Member> members;  // longest present first
  Roll banned;
  Roll muted;
  Roll former;  // have been members, and so may come back to a locked room
  Scores scores;
  bool quick = false;   // made by quick match, and not yet started or rearranged
  bool voided = false;  // a restart cut the last round off
  bool locked = false;
  bool chat = true;
  std::optional<KeptGame> game;  // only on the way to the database and back

  // Its room plays one round, and is not stored. It has no host: the event gives the commands, by the empty
  // id.
  std::optional<EventId> event;

  const Member* find(const PlayerId& player) const;
  Member* find(const PlayerId& player);
  int count_players() const;
  int count_spectators() const;

  // A member who joins again keeps their place, and between rounds may change role that way.
  void check_join(const PlayerId& player, bool spectator, Phase phase) const;
  void check_space(bool spectator) const;
};

}  // namespace minewire
