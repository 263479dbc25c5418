#pragma once

#include "common/protocol/games.hpp"
#include "server/runtime/players.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

using runtime::Async;
using runtime::Session;
using runtime::Soon;

// The way from a request to a table and back, for every kind of game.
class Moves {
 public:
  Moves(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, runtime::Saver& saver,
        runtime::Players& players, runtime::SharedWorkers& solvers);

  // Plays moves at the session's current table. They wait only for a board that is not fixed yet, and for the
  // storing of a result.
  Soon<message::Update> play(Session& session, const TablePtr& table, std::span<const Move> moves);

 private:
  Soon<message::Update> reveal(Session& session, const request::Reveal& request);
  Soon<message::Update> flag(Session& session, const request::Flag& request);
  Soon<message::Update> chord(Session& session, const request::Chord& request);

  Soon<message::Update> play_at(Session& session, const protocol::Target& target, Action action);
  Async<message::Update> lay_and_play(Session& session, TablePtr table, Point start, std::vector<Move> moves);
  Async<message::Update> conclude(Session& session, TablePtr table, Changes changes);

  net::Loop& loop_;
  runtime::Limits& limits_;
  runtime::Saver& saver_;
  runtime::Players& players_;
  runtime::SharedWorkers& solvers_;
};

// Refuses if a race has set the table aside during a wait.
void check_still_current(const Session& session, const TablePtr& table);

// Waits until the table's result, if it has one on its way to the database, is durable or known not to be.
Async<> result_known(TablePtr table);

}  // namespace minewire::features
