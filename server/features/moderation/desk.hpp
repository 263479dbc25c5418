#pragma once

#include "common/protocol/moderation.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// What moderators read.
class Desk {
 public:
  Desk(runtime::Router& router, net::Loop& loop, runtime::Storage& storage);

 private:
  using Session = runtime::Session;

  runtime::Async<message::HeldResults> held(Session& session, request::ModHeld request);
  runtime::Async<message::Reports> reports(Session& session, request::ModReports request);
  runtime::Async<message::ActionLog> log(Session& session, request::ModLog request);
  runtime::Async<message::PlayerFile> player(Session& session, request::ModPlayer request);

  // Gives what `find` makes from the database, if the session's player is a moderator.
  template <class Find>
  runtime::Async<std::invoke_result_t<Find, store::Database&>> read(Session& session, const Find& find);

  net::Loop& loop_;
  runtime::Storage& storage_;
};

}  // namespace minewire::features
