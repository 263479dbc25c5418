#pragma once

#include "common/protocol/accounts.hpp"
#include "server/runtime/http_router.hpp"
#include "server/runtime/players.hpp"

namespace minewire::features {

// Keeps a private server to those who have been invited. On any other it lets everyone by.
class Door {
 public:
  Door(runtime::HttpRouter& router, runtime::Limits& limits, runtime::Storage& storage,
       const runtime::Players& players, protocol::Site site);

  // For a new player.
  void check_invite(const std::optional<std::string>& code, const std::string& address);

  // What those who are let in are told, if the host has set anything.
  std::optional<protocol::Site> site() const;

 private:
  runtime::Async<> check_caller(const runtime::Call& call);

  runtime::Limits& limits_;
  runtime::Storage& storage_;
  const runtime::Players& players_;
  protocol::Site site_;
};

}  // namespace minewire::features
