#pragma once

#include "server/features/puzzles/own_mistakes.hpp"
#include "server/features/puzzles/scoring.hpp"
#include "server/features/puzzles/stock.hpp"
#include "server/runtime/players.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// The requests for puzzles and progress. None of them touches the player's games.
class Puzzles {
 public:
  Puzzles(runtime::Router& router, net::Loop& loop, runtime::Tasks& tasks, runtime::Limits& limits,
          runtime::Storage& storage, runtime::Saver& saver, runtime::Players& players,
          runtime::SharedWorkers& solvers);

 private:
  using DeskPtr = std::shared_ptr<PuzzleDesk>;

  runtime::Async<message::Puzzle> ask(runtime::Session& session, request::Puzzle request);
  runtime::Async<message::PuzzleResult> answer(runtime::Session& session, request::PuzzleAnswer request);
  runtime::Async<message::PuzzleRun> run(runtime::Session& session, request::PuzzleRun request);
  runtime::Async<message::Learning> progress(runtime::Session& session, request::Learning request);

  runtime::Async<Exercise> choose(runtime::Payer payer, DeskPtr desk, std::optional<std::string> theme);
  runtime::Async<Exercise> choose_rated(runtime::Payer payer, bool from_library);
  runtime::Async<Exercise> choose_for_run(runtime::Payer payer, int aim);
  runtime::Async<Scored> settle(runtime::Payer payer, DeskPtr desk, PuzzleAnswer answer);
  DeskPtr desk_of(const PlayerId& player);

  net::Loop& loop_;
  runtime::Limits& limits_;
  runtime::Storage& storage_;
  runtime::Saver& saver_;
  runtime::Players& players_;
  PuzzleStock stock_;
  OwnMistakes mistakes_;
  RandomStream random_;
  std::unordered_map<PlayerId, DeskPtr> desks_;
  Instant next_sweep_;
};

}  // namespace minewire::features
