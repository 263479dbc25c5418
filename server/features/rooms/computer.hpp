#pragma once

#include "server/runtime/shared_workers.hpp"
#include "server/table/table.hpp"

namespace minewire::features {

// Plays a racer's game to its end, by the solver from the visible board, at a human's pace. Its thinking is
// charged to `payer`.
runtime::Async<> play_as_computer(net::Loop& loop, runtime::SharedWorkers& solvers, runtime::Payer payer,
                                  TablePtr table, PlayerId seat, Pace pace);

}  // namespace minewire::features
