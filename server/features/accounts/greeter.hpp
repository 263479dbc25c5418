#pragma once

#include "common/protocol/accounts.hpp"
#include "server/features/accounts/door.hpp"
#include "server/features/accounts/passwords.hpp"
#include "server/features/rooms/directory.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

store::TokenHash hash_of(std::string_view token);

// Gives a connection its player.
class Greeter {
 public:
  Greeter(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, runtime::Storage& storage,
          runtime::Saver& saver, runtime::Players& players, runtime::Placement& placement,
          Passwords& passwords, Door& door, Directory& rooms);

  // The player whose token this is, brought into memory, and with no result on its way to the database.
  // Nothing has revoked the token by the time that this returns.
  Async<runtime::PlayerPtr> owner_of(std::string token, Session& session);

  // False for a name with which a guest could pass for an account holder. While the database fails, guests
  // play on by any name.
  Async<bool> is_for_guests(std::string name, std::string address);

  // Makes the player the session's, unless they are banned. Nothing may wait between this and the reply, or
  // an event could come first.
  message::Welcome welcome(Session& session, const runtime::PlayerPtr& player, const std::string& token);

  Topic<message::Welcome&> welcoming;  // for other features to add their part

 private:
  Async<message::Welcome> hello(Session& session, request::Hello request);
  message::Pong ping(Session& session, const request::Ping& request);
  Async<std::optional<std::string>> usable_name(std::string name, std::string address);

  net::Loop& loop_;
  runtime::Limits& limits_;
  runtime::Storage& storage_;
  runtime::Saver& saver_;
  runtime::Players& players_;
  runtime::Placement& placement_;
  Passwords& passwords_;
  Door& door_;
  Directory& rooms_;
};

}  // namespace minewire::features
