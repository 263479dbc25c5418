#pragma once

#include "server/features/accounts/greeter.hpp"

namespace minewire::features {

// The requests that change who a player is: names, accounts, passwords and tokens.
class Accounts {
 public:
  Accounts(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, runtime::Storage& storage,
           runtime::Saver& saver, runtime::Players& players, Passwords& passwords, Greeter& greeter,
           Directory& rooms);

 private:
  Async<message::Player> rename(Session& session, request::Rename request);
  Async<message::Player> sign_up(Session& session, request::SignUp request);
  Async<message::Welcome> sign_in(Session& session, request::SignIn request);
  Async<message::Player> change_password(Session& session, request::ChangePassword request);
  Async<message::SignedOut> sign_out(Session& session, request::SignOut request);
  Async<message::SignedOut> delete_account(Session& session, request::DeleteAccount request);

  using Job = std::function<void(store::Database&)>;

  // Stores all that is pending, and then runs `job`. Memory has to follow the database whether or not the
  // session is still there to hear of it, so what comes after this uses the player and not the session.
  Async<> write(std::string address, const Job& job);
  Async<protocol::Brought> bring_games(std::string address, PlayerId guest, runtime::PlayerPtr account);

  net::Loop& loop_;
  runtime::Limits& limits_;
  runtime::Storage& storage_;
  runtime::Saver& saver_;
  runtime::Players& players_;
  Passwords& passwords_;
  Greeter& greeter_;
  Directory& rooms_;
};

}  // namespace minewire::features
