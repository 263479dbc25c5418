#pragma once

#include "server/app/cluster.hpp"
#include "server/app/services.hpp"
#include "server/wire/request.hpp"

namespace minewire::app {

// The requests about who a player is: guests, tokens and accounts.
class Accounts {
 public:
  Accounts(Services& services, Races& races, Cluster& cluster);

  void hello(Session& session, const wire::Request& request);
  void rename(Session& session, const wire::Request& request);
  void sign_up(Session& session, const wire::Request& request);
  void sign_in(Session& session, const wire::Request& request);
  void change_password(Session& session, const wire::Request& request);
  void sign_out(Session& session);
  void delete_account(Session& session, const wire::Request& request);

  // The session's player, if it has one, is away from now on.
  void disconnect(Session& session);

 private:
  void welcome(Session& session, const PlayerPtr& player, const std::string& token);
  void check_password(Session& session, const std::string& username, const std::string& password,
                      std::function<void(const std::string& player)> step);
  void sign_out_others(Player& player, const std::string& kept_hash);
  void throw_out(Session& session);
  void forget(const std::string& player);

  // Stores all that is pending and then runs `job`. Memory has to follow the database whether or not the
  // session is still there to hear of it, so `commit` always runs, and `reply` only if it is.
  void write(Session& session, std::function<void(store::Database&)> job, std::function<void()> commit,
             std::function<void()> reply);

  Services& services_;
  Races& races_;
  Cluster& cluster_;
};

}  // namespace minewire::app
