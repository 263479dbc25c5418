#pragma once

#include "server/features/play/games.hpp"

namespace minewire::features {

// One no-guess board a day, the same for everyone, with one attempt each.
class Daily {
 public:
  Daily(runtime::Router& router, net::Loop& loop, runtime::Storage& storage, runtime::SharedWorkers& solvers,
        Games& games);

 private:
  Async<message::Daily> read(Session& session, request::Daily request);
  Async<message::Game> start(Session& session, request::DailyStart request);

  net::Loop& loop_;
  runtime::Storage& storage_;
  runtime::SharedWorkers& solvers_;
  Games& games_;
  std::string secret_;  // from the date alone, anyone could work out tomorrow's board
};

}  // namespace minewire::features
