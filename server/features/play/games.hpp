#pragma once

#include "server/features/play/moves.hpp"

namespace minewire::features {

// The requests that choose a player's game, and all else about it that is neither a move nor help.
class Games {
 public:
  Games(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, runtime::Storage& storage,
        runtime::Saver& saver, runtime::SharedWorkers& solvers);

  // Makes a game the player's current one, if their address may store more.
  message::Game start(Session& session, TablePtr table, bool undoable = false);
  message::Game current(const Session& session) const;

 private:
  Async<message::Game> new_game(Session& session, request::NewGame request);
  message::Game undo_new_game(Session& session, const request::UndoNewGame& request);
  Async<message::Game> practice(Session& session, request::Practice request);
  message::Game resume_game(Session& session, const request::ResumeGame& request) const;
  Async<message::Game> state(Session& session, request::State request) const;
  message::Timer timer(Session& session, const request::Timer& request);
  message::Peek peek(Session& session, const request::Peek& request);

  net::Loop& loop_;
  runtime::Limits& limits_;
  runtime::Storage& storage_;
  runtime::Saver& saver_;
  runtime::SharedWorkers& solvers_;
};

// A table for a game that has not begun.
TablePtr new_table(const Identity& player, Terms terms);

}  // namespace minewire::features
