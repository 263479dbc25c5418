#pragma once

#include <deque>
#include <map>

#include "client/net/messages.hpp"
#include "common/board.hpp"

namespace minewire::client {

using Clock = std::chrono::steady_clock;
using SteadyTime = Clock::time_point;

struct Game {
  GameId id;
  GameKind kind{};
  protocol::Spec spec;
  std::optional<Point> start;
  Board board;
  protocol::Progress progress;
  // In co-op.
  std::map<int, int> owners;  // the colour of each flag and opened mine, by cell index
  std::map<PlayerId, Point> pointers;
  std::optional<protocol::Pointing> look;  // the latest "look here"

  // Requests name their game, so that one that is late cannot land on the next.
  protocol::Target target(Point at) const { return {at.x, at.y, id}; }
};

// What the server has told this player, kept up to date. It follows messages, and applies no rules.
class State {
 public:
  Identity me;
  std::optional<Game> game;
  std::vector<Aside> set_aside;
  std::optional<message::Race> race;
  std::optional<message::Analysis> odds;
  std::optional<message::Event> event;           // it stays after the finish, until it is forgotten
  std::optional<protocol::EventStanding> place;  // the player's own row in it
  // An event's room closes without a word, so a round that is over moves here from `race`.
  std::optional<message::Race> last_round;
  std::deque<message::Said> chat;  // the latest lines

  // False, with nothing changed, for a message about another game.
  bool apply(const Incoming& heard, SteadyTime now);
  void forget_event();

  Millis elapsed(SteadyTime now) const;
  Millis frozen_for(SteadyTime now) const;
  Millis frozen_for(const protocol::Racer& racer, SteadyTime now) const;
  Millis phase_ends_in(SteadyTime now) const;
  // What is left of a time that the event's message gave.
  Millis left_of(Millis given, SteadyTime now) const;
  // Null once it has faded.
  const protocol::Pointing* fresh_look(SteadyTime now) const;

  bool game_is(Status status) const { return game && game->progress.status == status; }
  bool game_under_way() const { return game_is(Status::playing) || game_is(Status::paused); }
  bool race_is(Phase phase) const { return race && race->phase == phase; }
  bool hosts() const { return race && race->host == me.id; }
  bool together() const { return race && race->settings.mode == RoomMode::coop; }
  bool event_is(EventPhase phase) const { return event && event->facts.phase == phase; }
  bool in_event() const { return event && !event_is(EventPhase::finished); }
  bool organises() const { return in_event() && event->facts.organiser == me.id; }
  bool place_is(protocol::EntrantStatus status) const { return place && place->status == status; }
  // As a player, and not as a spectator.
  bool entered() const { return place && !place_is(protocol::EntrantStatus::left); }
  // In a quick match that has found nobody yet.
  bool awaits_opponent() const { return race_is(Phase::lobby) && race->quick && race->players.size() < 2; }
  // Null for a spectator.
  const protocol::Racer* seat() const;
  // The game is this player's part of the round that is running or has just finished, or the room's
  // co-op game, which its spectators have too.
  bool has_race_game() const;
  // The game to offer back first: a daily board, since it has only the one attempt.
  std::optional<Aside> waiting_game() const;

 private:
  void greet(const message::Welcome& welcome, SteadyTime now);
  void follow_room(const message::Race& room, SteadyTime now);
  void follow_event(const Incoming& heard, SteadyTime now);
  void meet_event(const message::Event& news, bool is_personal, SteadyTime now);
  void follow_friends(const Incoming& heard, SteadyTime now);
  void guess_set_aside();
  bool show(const message::Game& shown, SteadyTime now);
  bool advance(const protocol::Progress& progress, const protocol::Changes& changes, SteadyTime now);

  SteadyTime game_heard_;
  SteadyTime thaw_;
  SteadyTime race_heard_;
  SteadyTime event_heard_;
  SteadyTime look_heard_;
};

request::Timer toggle_of_pause(const Game& game);

// A fresh board of the same kind.
protocol::BoardChoice board_like(const protocol::Spec& spec);

}  // namespace minewire::client
