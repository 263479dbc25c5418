#pragma once

#include "server/app/services.hpp"
#include "server/wire/race_messages.hpp"

namespace minewire::app {

// Runs the race rooms: their clocks, their broadcasts and the storing of their results.
class Races {
 public:
  static constexpr size_t kMaxRooms = 2'000;

  struct Hosted {
    Room room;
    bool quick = false;   // made by quick match, and still waiting for its second player
    std::string sponsor;  // the address that last added a computer opponent
    bool progress_unsent = false;
    bool storing = false;
    wire::Aftermath aftermath;
  };
  using HostedPtr = std::shared_ptr<Hosted>;

  explicit Races(Services& services) : services_(services) {}

  // Takes over stored rooms. Their members count as disconnected until they come back.
  void reopen(const std::vector<Lobby>& lobbies);

  const std::map<std::string, HostedPtr>& rooms() const { return rooms_; }
  HostedPtr room_of(const std::string& player) const;

  // A new room, which its host has to enter at once.
  HostedPtr open(const RaceSettings& settings);

  // Moves the session's player here from any other room, and replies.
  void enter(Session& session, const HostedPtr& hosted, bool spectator);
  void add_computer(Session& session, const HostedPtr& hosted, Pace pace);

  // Takes a player out of their room, if they have one, and tells the others.
  void expel(const std::string& player, Session* asker = nullptr);

  // After a change: replies to `asker`, if there is one, and tells everyone else.
  void announce(const HostedPtr& hosted, Session* asker = nullptr);

  void start(const HostedPtr& hosted, const BoardCode& code, Layout layout, Session* asker);
  void play(Session& session, Move move);

  void on_return(const PlayerPtr& player);
  void on_away(const Player& player);
  void on_renamed(const Player& player);

  // Refuses `action` from the countdown until the player's own game ends.
  void check_free(const Player& player, std::string_view action) const;

  // The player's game, with any freeze.
  wire::GameView view_of(const Player& player, Instant now) const;
  std::string game_message_of(const Player& player) const;

  // Adds the field `race`, if the player has a room.
  void write_room_of(wire::JsonWriter& out, const Player& player) const;
  std::string message(const Hosted& hosted) const;

 private:
  HostedPtr host(Lobby lobby);
  void store_room(const Room& room);
  void tick(const HostedPtr& hosted);
  void begin(const HostedPtr& hosted);
  Changes play(const HostedPtr& hosted, const std::string& player, Move move, Instant now);
  void follow_move(const HostedPtr& hosted, const Game& game);
  void broadcast(Hosted& hosted, const Session* except = nullptr) const;
  void write_room(wire::JsonWriter& out, const Hosted& hosted) const;
  void send_games(const Round& round) const;
  void send_past_games(const Room& room);
  void close_if_deserted(const Room& room);
  void finish_if_decided(const HostedPtr& hosted, net::Task before_announcing = {});

  Services& services_;
  std::map<std::string, HostedPtr> rooms_;
  std::unordered_map<std::string, HostedPtr> by_player_;
};

}  // namespace minewire::app
