#pragma once

#include "common/vocabulary.hpp"
#include "server/race/round.hpp"

namespace minewire {

struct Member {
  Identity who;
  bool spectator = false;
  std::optional<Pace> computer;
  int score = 0;  // a point for each rival beaten, over all rounds
  bool ready = false;
  std::optional<Instant> away_since;
};

// What outlasts a round, and a restart.
struct Lobby {
  std::string code;
  RaceSettings settings;
  std::string host;
  std::vector<Member> members;  // longest present first
  std::vector<std::string> banned;

  const Member* find(std::string_view player) const;
  int count_players() const;
  int count_spectators() const;

  // A member who joins again keeps their place, and between rounds may change role that way.
  void check_join(std::string_view player, bool spectator, Phase phase) const;
};

// Who is in a race room and what each may do. A call that is refused changes nothing.
class Room {
 public:
  static constexpr int kMaxComputers = 7;
  static constexpr int kMaxCellsForComputers = 2'500;
  static constexpr Millis kAwayLimit{60'000};

  explicit Room(Lobby lobby) : lobby_(std::move(lobby)) {}

  void join(const Identity& who, bool spectator);
  void leave(const std::string& player, Instant now);
  void set_ready(std::string_view player, bool ready);
  void set_away(std::string_view player, std::optional<Instant> since);
  void set_identity(const Identity& who);

  // The host's controls.
  void configure(std::string_view by, const RaceSettings& settings);
  void add_computer(std::string_view by, std::string id, Pace pace);
  void ban(std::string_view by, const std::string& player);  // for leave() to follow
  void check_start(std::string_view by) const;
  void rematch(std::string_view by);

  void start(std::string round_id, const BoardCode& code, Layout layout, Instant now);

  // Announces a decided round, and adds it to the running score.
  void finish();

  const Lobby& lobby() const { return lobby_; }
  const std::string& code() const { return lobby_.code; }
  const RaceSettings& settings() const { return lobby_.settings; }
  Phase phase() const { return round_ ? round_->phase() : Phase::lobby; }
  bool under_way() const { return is_under_way(phase()); }
  Round* round() { return round_ ? &*round_ : nullptr; }
  const Round* round() const { return round_ ? &*round_ : nullptr; }
  const Member* find(std::string_view player) const { return lobby_.find(player); }
  bool deserted() const { return lobby_.host.empty(); }

  // Those who have been disconnected for so long that they have left.
  std::vector<std::string> overdue(Instant now) const;

 private:
  Member& member(std::string_view player);
  int count_computers() const;
  void check_host(std::string_view by, std::string_view action) const;
  void check_lobby(std::string_view action) const;
  void choose_host();

  Lobby lobby_;
  std::optional<Round> round_;
};

}  // namespace minewire
