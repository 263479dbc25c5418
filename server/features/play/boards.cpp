#include "server/features/play/boards.hpp"

#include "common/refusal.hpp"
#include "server/no_guess/generate.hpp"

namespace minewire::features {

runtime::Async<Layout> make_board(runtime::SharedWorkers& solvers, runtime::Payer payer, BoardCode code) {
  const auto make = [&code] {
    if (auto layout = generate(code)) return std::move(*layout);
    if (const std::optional<Grade> grade = code.spec.grade) {
      refuse(ErrorCode::no_board_found, Key{"no_board_of_grade"},
             "found no {}x{} board with {} mines whose grade is {}; try another grade or number of mines",
             code.spec.size.width, code.spec.size.height, code.spec.mines, name_of(*grade));
    }
    refuse(ErrorCode::no_board_found,
           "found no {}x{} board with {} mines that needs no guess; try fewer mines", code.spec.size.width,
           code.spec.size.height, code.spec.mines);
  };
  if (!code.spec.no_guess) co_return make();
  co_return co_await solvers.run(payer, make);
}

}  // namespace minewire::features
