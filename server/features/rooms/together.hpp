#pragma once

#include "common/protocol/coop.hpp"
#include "server/features/play/help.hpp"
#include "server/features/rooms/directory.hpp"

namespace minewire::features {

// What co-op players share besides their moves: pointers, calls to look at a cell, and hints.
class Together {
 public:
  Together(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, Directory& directory,
           Help& help);

 private:
  message::Pointed point(Session& session, const request::PointAt& request);
  void share_hint(const Session& session, message::Hint hint) const;

  net::Loop& loop_;
  runtime::Limits& limits_;
  Directory& directory_;
  Subscription hints_;
};

}  // namespace minewire::features
