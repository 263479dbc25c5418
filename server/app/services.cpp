#include "server/app/services.hpp"

#include "server/no_guess/generate.hpp"
#include "server/wire/record_messages.hpp"

namespace minewire::app {
namespace {

constexpr size_t kPasswordQueue = 32;

Layout generate_or_refuse(const BoardCode& code) {
  if (auto layout = generate(code)) return std::move(*layout);
  refuse(ErrorCode::no_board_found, "found no {}x{} board with {} mines that needs no guess; try fewer mines",
         code.spec.size.width, code.spec.size.height, code.spec.mines);
}

}  // namespace

Services::Services(net::Loop& event_loop, const store::Connect& connect, const Options& options)
    : loop(event_loop),
      limits(options.rate_limits),
      keeper(loop, connect, options, metrics),
      players(loop, keeper),
      solvers(loop, limits, options.solver_threads),
      hashers(loop, 1, kPasswordQueue, net::Workers::Priority::low) {}

void Services::make_board(Session& session, const BoardCode& code, std::function<void(Layout)> step) {
  if (!code.spec.no_guess) return step(generate_or_refuse(code));
  compute(session, [code] { return generate_or_refuse(code); }, std::move(step));
}

void Services::give_game(const PlayerPtr& player, std::shared_ptr<Game> game) {
  if (player->game && player->game->status() != Status::ready && !player->game->over()) {
    keeper.add_abandoned(*player);
  }
  player->game = std::move(game);
  keeper.note(player);
}

void Services::when_stored(Session& session, const Player& player, std::function<void()> step) {
  const Game* game = player.game.get();
  if (game == nullptr || keeper.is_saved(game->id())) return step();
  keeper.flush(session.afterward(std::move(step)));
}

void Services::lift_seal(Game& game) const {
  if (game.sealed() && game.terms().day && !wire::is_open(game.terms().day, day_of(now()))) game.unseal();
}

wire::GameView Services::view_of(Game& game) const {
  lift_seal(game);
  wire::GameView view = wire::view_of(game, now());
  view.saved = !game.over() || keeper.is_saved(game.id());
  return view;
}

}  // namespace minewire::app
