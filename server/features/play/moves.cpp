#include "server/features/play/moves.hpp"

#include "server/features/play/boards.hpp"
#include "server/runtime/secrets.hpp"
#include "server/wire/games.hpp"
#include "server/wire/requests.hpp"

namespace minewire::features {
namespace {

// Only a game that is this long stops for what its address has stored. No classmate's ordinary game does.
constexpr int kLongGameMoves = 2'000;

}  // namespace

Moves::Moves(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, runtime::Saver& saver,
             runtime::Players& players, runtime::SharedWorkers& solvers)
    : loop_(loop), limits_(limits), saver_(saver), players_(players), solvers_(solvers) {
  router.add(*this, &Moves::reveal);
  router.add(*this, &Moves::flag);
  router.add(*this, &Moves::chord);
}

Soon<message::Update> Moves::reveal(Session& session, const request::Reveal& request) {
  return play_at(session, request.target, Action::reveal);
}

Soon<message::Update> Moves::flag(Session& session, const request::Flag& request) {
  return play_at(session, request.target, wire::action_of(request.mark));
}

Soon<message::Update> Moves::chord(Session& session, const request::Chord& request) {
  return play_at(session, request.target, Action::chord);
}

Soon<message::Update> Moves::play_at(Session& session, const protocol::Target& target, Action action) {
  session.time_move();
  const TablePtr& table = session.player()->games.named(target.game);
  const Move move{action, wire::cell_of(target, table->game().board().size())};
  return play(session, table, {&move, 1});
}

Soon<message::Update> Moves::play(Session& session, const TablePtr& table, std::span<const Move> moves) {
  if (const auto start = table->game().board_needed_at(moves)) {
    return lay_and_play(session, table, *start, {moves.begin(), moves.end()});
  }
  if (table->game().clicks() > kLongGameMoves) limits_.check(runtime::Limit::stored_bytes, session.address());

  const Now now = loop_.clocks();
  Changes changes = table->play(session.id(), moves, now);
  if (table->game().over()) return conclude(session, table, std::move(changes));
  return wire::update_message(wire::view_of(*table, session.id(), now.instant), changes);
}

Async<message::Update> Moves::lay_and_play(Session& session, TablePtr table, Point start,
                                           std::vector<Move> moves) {
  const BoardCode code{table->game().terms().spec, runtime::new_seed(), start};
  const runtime::Payer payer = session.payer();
  Layout layout = co_await make_board(solvers_, payer, code);
  check_still_current(session, table);
  table->lay(std::move(layout), code);
  Async<message::Update> played = runtime::wait_for(play(session, table, moves));
  co_return co_await played;
}

Async<message::Update> Moves::conclude(Session& session, TablePtr table, Changes changes) {
  const runtime::PlayerPtr player = session.player();
  players_.game_ended.publish(player->who.id, *table);
  if (table->policy().saved == Policy::Saved::with_its_player) co_await saver_.store_result(player, table);
  co_await result_known(table);

  // A race has begun meanwhile. A client that names no games will draw these changes on its board.
  if (player->games.current() != table) {
    session.send_after_reply(
        runtime::frame_of(wire::current_game_message(player->games, player->who.id, loop_.clocks())));
  }
  co_return wire::update_message(wire::view_of(*table, player->who.id, loop_.now()), changes);
}

void check_still_current(const Session& session, const TablePtr& table) {
  if (session.player()->games.current() != table) {
    refuse(ErrorCode::stale_game, "a race has set the game aside");
  }
}

Async<> result_known(TablePtr table) {
  if (table && table->storage() == Table::Storage::pending) co_await runtime::next_event(table->stored);
}

}  // namespace minewire::features
