#pragma once

#include "server/app/cluster.hpp"
#include "server/wire/request.hpp"

namespace minewire::app {

// The requests that find, join and arrange a race.
class Lobbies {
 public:
  Lobbies(Services& services, Races& races, Cluster& cluster)
      : services_(services), races_(races), cluster_(cluster) {}

  void create(Session& session, const wire::Request& request);
  void join(Session& session, const wire::Request& request);
  void quick_match(Session& session, const wire::Request& request);
  void ready(Session& session, const wire::Request& request);
  void leave(Session& session);

  void configure(Session& session, const wire::Request& request);
  void add_bot(Session& session, const wire::Request& request);
  void kick(Session& session, const wire::Request& request);
  void start(Session& session);
  void rematch(Session& session);

 private:
  Races::HostedPtr own_room(const Session& session) const;
  Races::HostedPtr open(const Session& session, const RaceSettings& settings);
  void match(Session& session, const RaceSettings& settings);
  Races::HostedPtr find_waiting(const Identity& who, const RaceSettings& settings) const;

  Services& services_;
  Races& races_;
  Cluster& cluster_;
};

}  // namespace minewire::app
