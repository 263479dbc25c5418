#pragma once

#include "common/protocol/help.hpp"
#include "server/features/play/moves.hpp"

namespace minewire::features {

// The requests that put the solver to work. It gets a copy of the visible board and nothing else.
class Help {
 public:
  Help(runtime::Router& router, net::Loop& loop, runtime::Saver& saver, runtime::SharedWorkers& solvers,
       Moves& moves);

  Topic<Session&, const message::Hint&> hinted;

 private:
  using Odds = runtime::Written<message::Analysis>;

  Async<message::Hint> hint(Session& session, request::Hint request);
  Async<Odds> probabilities(Session& session, request::Probabilities request);
  Async<Odds> analyze(Session& session, request::Analyze request);

  net::Loop& loop_;
  runtime::Saver& saver_;
  runtime::SharedWorkers& solvers_;
  Moves& moves_;
};

}  // namespace minewire::features
