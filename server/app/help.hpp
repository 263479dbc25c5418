#pragma once

#include "server/app/games.hpp"

namespace minewire::app {

// The requests that put the solver to work. It gets a copy of the visible board and nothing else.
class Help {
 public:
  Help(Services& services, Games& games) : services_(services), games_(games) {}

  void hint(Session& session, const wire::Request& request);
  void probabilities(Session& session, const wire::Request& request);
  void analyze(Session& session, const wire::Request& request);

 private:
  std::shared_ptr<Game> game_to_help(const Session& session) const;
  void mark_helped(const Session& session);

  Services& services_;
  Games& games_;
};

}  // namespace minewire::app
