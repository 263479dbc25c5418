#pragma once

#include "common/protocol/moderation.hpp"
#include "server/runtime/players.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// Takes anyone's report of a player, a game or a chat line.
class Reports {
 public:
  Reports(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, runtime::Storage& storage,
          const runtime::Players& players);

 private:
  runtime::Async<message::Reported> report(runtime::Session& session, request::Report request);
  void check_said(const PlayerId& speaker, const std::string& line) const;

  net::Loop& loop_;
  runtime::Limits& limits_;
  runtime::Storage& storage_;
  const runtime::Players& players_;
};

}  // namespace minewire::features
