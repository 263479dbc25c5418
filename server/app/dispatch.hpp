#pragma once

#include "server/app/accounts.hpp"
#include "server/app/daily.hpp"
#include "server/app/games.hpp"
#include "server/app/help.hpp"
#include "server/app/lobbies.hpp"

namespace minewire::app {

// Takes each WebSocket request to the code for its `op`.
class Dispatcher {
 public:
  Dispatcher(Services& services, Races& races, Cluster& cluster, Accounts& accounts);

  void dispatch(Session& session, std::string_view text);

 private:
  struct Operation {
    std::optional<Limit> limit;
    std::function<void(Session&, const wire::Request&)> handle;
  };

  template <class Group, class Method>
  void add(std::string_view op, std::optional<Limit> limit, Group& group, Method method);

  Services& services_;
  Games games_;
  Help help_;
  Daily daily_;
  Lobbies lobbies_;
  std::unordered_map<std::string_view, Operation> operations_;
};

}  // namespace minewire::app
