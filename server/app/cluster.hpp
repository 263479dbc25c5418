#pragma once

#include "server/app/races.hpp"
#include "server/app/services.hpp"

namespace minewire::app {

// Gets each request to the node that owns its player or race, and takes over from nodes that fall silent.
// Moves never cross nodes: the player does. A lone server owns everything.
class Cluster {
 public:
  Cluster(Services& services, Races& races, const Options& options);

  // Brings the player whom `whose` names into memory and runs `step`, or else sends the session to their
  // node.
  using Whose = std::function<std::optional<std::string>(store::Database&)>;
  void with_player(Session& session, Whose whose, std::function<void(const PlayerPtr&)> step);

  // These run `step` unless the request belongs on another node, to which they then send the session.
  void at_room(Session& session, const std::string& code, bool spectator, net::Task step);
  void at_matchmaker(Session& session, net::Task step);

 private:
  struct Sighting {
    store::Node node;
    int silent_rounds = 0;
  };

  // Runs `job` in a transaction that first takes over any rooms without a node, so that it sees where their
  // members belong.
  template <class Job, class Then>
  void coordinate(Job job, Then then);

  void at_node(Session& session, std::function<std::optional<store::Node>(store::Database&)> find,
               net::Task step);
  void send_away(Session& session, const store::Node& node);
  void watch();
  void take_roll(const std::vector<store::Node>& nodes);

  Services& services_;
  Races& races_;
  std::optional<std::string> own_url_;
  std::map<store::NodeId, Sighting> sightings_;

  // Adopted in a transaction that failed, or whose answer was lost. The next one adopts them afresh.
  std::set<std::string> doubted_rooms_;
};

}  // namespace minewire::app
