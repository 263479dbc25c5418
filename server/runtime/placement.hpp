#pragma once

#include "server/runtime/players.hpp"

namespace minewire::runtime {

// Gets each request to the node that owns its player, room or event, and takes over from nodes that fall
// silent. Moves never cross nodes: the player does. A lone server owns everything.
class Placement {
 public:
  Placement(net::Loop& loop, Tasks& tasks, Storage& storage, Saver& saver, Players& players,
            std::optional<std::string> own_url)
      : loop_(loop),
        tasks_(tasks),
        storage_(storage),
        saver_(saver),
        players_(players),
        own_url_(std::move(own_url)) {}

  // Before the loop runs: adopts the rooms and events that have no node, and begins to watch the other nodes.
  void start();

  // Each of these throws Moved if the request belongs on another node, after sending the session's player
  // there.
  // The first gives null if what it read may be out of date, and is then to be asked again.
  Async<PlayerPtr> bring_owner_of(store::TokenHash token, Session& session);
  Async<> go_to_room(RoomCode code, bool spectator, bool seated, Session& session);
  Async<> go_to_matchmaker(Session& session);
  // Gives the event's phase, if there is such an event.
  Async<std::optional<EventPhase>> go_to_event(EventId event, Session& session);

  // As store::add_event(), for this node.
  Async<bool> add_event(EventHead head, std::string address);

  bool in_cluster() const { return own_url_.has_value(); }

  Topic<const Lobby&> room_adopted;
  Topic<EventRecord&> event_adopted;  // the listener may take it

 private:
  using Job = std::function<void(store::Database&)>;

  struct Sighting {
    store::Node node;
    int silent_rounds = 0;
  };

  // Runs `job` in a transaction that first takes over any rooms and events without a node, so that it sees
  // where their members belong.
  Async<> coordinate(std::string address, const Job& job);

  Async<> go_to(store::Node node, Session& session);
  Async<> watch();
  void take_roll(const std::vector<store::Node>& nodes);

  net::Loop& loop_;
  Tasks& tasks_;
  Storage& storage_;
  Saver& saver_;
  Players& players_;
  std::optional<std::string> own_url_;
  std::map<store::NodeId, Sighting> sightings_;

  // Adopted in a transaction that failed, or whose answer was lost. The next one adopts them afresh.
  std::set<RoomCode> doubted_rooms_;
  std::set<EventId> doubted_events_;
};

}  // namespace minewire::runtime
