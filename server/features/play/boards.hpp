#pragma once

#include "server/game/board_code.hpp"
#include "server/game/layout.hpp"
#include "server/runtime/shared_workers.hpp"

namespace minewire::features {

// The board of a code: at once, or from a solver if it has to be free of guesses.
runtime::Async<Layout> make_board(runtime::SharedWorkers& solvers, runtime::Payer payer, BoardCode code);

}  // namespace minewire::features
