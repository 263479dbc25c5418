#pragma once

#include "server/app/games.hpp"

namespace minewire::app {

// One no-guess board a day, the same for everyone, with one attempt each.
class Daily {
 public:
  Daily(Services& services, Games& games);

  void read(Session& session);
  void start(Session& session);

 private:
  Services& services_;
  Games& games_;
  std::string secret_;  // from the date alone, anyone could work out tomorrow's board
};

}  // namespace minewire::app
