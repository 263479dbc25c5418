#include "server/features/play/games.hpp"

#include "server/features/play/boards.hpp"
#include "server/records/disclosure.hpp"
#include "server/runtime/secrets.hpp"
#include "server/store/games.hpp"
#include "server/wire/games.hpp"
#include "server/wire/requests.hpp"

namespace minewire::features {
namespace {

using runtime::Limit;

static_assert(decltype(request::Practice::moves)::value_type::kMost == Game::kMaxLoggedMoves);

// A stored game's board, with its first moves played.
TablePtr take_up(const GameRecord& old, size_t count, const Identity& player, Instant now) {
  Game game(runtime::new_game_id(), {old.terms.spec, old.terms.rules, GameKind::practice, true, player.bot});
  game.lay(old.layout, old.code);
  const std::vector<TimedMove> moves = old.log.moves();
  for (size_t i = 0; i < std::min(count, moves.size()); ++i) game.play(moves[i].move, now);
  if (game.over() || count > moves.size()) {
    refuse(ErrorCode::bad_request, "moves is {}, but the game is over after {}", count, moves.size());
  }
  game.mark_head_start();
  return std::make_shared<Table>(std::move(game), player.id, Table::Constraints{});
}

}  // namespace

TablePtr new_table(const Identity& player, Terms terms) {
  terms.bot = player.bot;
  return std::make_shared<Table>(GameRecord{.id = runtime::new_game_id(), .terms = terms}, player.id);
}

Games::Games(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, runtime::Storage& storage,
             runtime::Saver& saver, runtime::SharedWorkers& solvers)
    : loop_(loop), limits_(limits), storage_(storage), saver_(saver), solvers_(solvers) {
  router.add(*this, &Games::new_game, {Limit::boards});
  router.add(*this, &Games::undo_new_game, {Limit::boards});
  router.add(*this, &Games::practice, {Limit::boards});
  router.add(*this, &Games::resume_game, {Limit::boards});
  router.add(*this, &Games::state, {Limit::states});
  router.add(*this, &Games::timer);
  router.add(*this, &Games::peek);
}

message::Game Games::start(Session& session, TablePtr table, bool undoable) {
  limits_.check(Limit::stored_bytes, session.address());
  const auto undo_until = undoable ? std::optional(loop_.now() + PlayerGames::kUndoTime) : std::nullopt;
  session.player()->games.start(std::move(table), undo_until);
  return current(session);
}

message::Game Games::current(const Session& session) const {
  return wire::current_game_message(session.player()->games, session.id(), loop_.clocks());
}

Async<message::Game> Games::new_game(Session& session, request::NewGame request) {
  wire::BoardWish wish = wire::board_of(request.board, false);
  const TablePtr table =
      new_table(session.player()->who,
                {.spec = wish.spec, .rules = wish.rules, .known_board = wish.code || wish.layout});
  if (wish.code) {
    const runtime::Payer payer = session.payer();
    wish.layout = co_await make_board(solvers_, payer, *wish.code);
  }
  if (wish.layout) table->lay(std::move(*wish.layout), wish.code);
  co_return start(session, table, request.undoable.value_or(false));
}

message::Game Games::undo_new_game(Session& session, const request::UndoNewGame&) {
  limits_.check(Limit::stored_bytes, session.address());
  session.player()->games.undo_start(loop_.now());
  // It may have to be stored afresh, which is paid for before the next request can ask for more.
  saver_.save(session.player());
  return current(session);
}

Async<message::Game> Games::practice(Session& session, request::Practice request) {
  session.player()->games.check_free("a new game");
  limits_.check(Limit::stored_bytes, session.address());
  const runtime::Payer payer = session.payer();
  const Identity who = session.player()->who;
  const Now now = loop_.clocks();

  const auto find = [&](store::Database& database) { return store::find_game(database, request.game); };
  const std::optional<store::StoredGame> old = co_await storage_.read(payer.address, find);
  if (!old || is_secret(old->record.terms.day, now.today())) {
    refuse(ErrorCode::not_found, "game names no finished game");
  }

  const auto replay = [&] {
    return take_up(old->record, request.moves ? request.moves->value : 0, who, now.instant);
  };
  const TablePtr table = co_await solvers_.run(payer, replay);
  message::Game game = start(session, table);
  // Its moves may be a megabyte, which is paid for before the next request can ask for more.
  saver_.save(session.player());
  co_return game;
}

message::Game Games::resume_game(Session& session, const request::ResumeGame& request) const {
  session.player()->games.resume(request.kind);
  return current(session);
}

Async<message::Game> Games::state(Session& session, request::State) const {
  co_await result_known(session.player()->games.current());
  co_return current(session);
}

message::Timer Games::timer(Session& session, const request::Timer& request) {
  using protocol::TimerAction;
  const PlayerGames& games = session.player()->games;
  const bool pause = request.action == TimerAction::pause;
  Table& table = pause ? *games.named_for_aid(request.game, "pausing") : *games.named(request.game);
  const Instant now = loop_.now();
  if (pause) table.pause(now);
  if (request.action == TimerAction::resume) table.resume(now);
  return {.status = table.game().status(), .elapsed_ms = table.game().elapsed(now)};
}

message::Peek Games::peek(Session& session, const request::Peek& request) {
  Table& table = *session.player()->games.named_for_aid(request.target.game, "peeking");
  return {.mine = table.peek(wire::cell_of(request.target, table.game().board().size()))};
}

}  // namespace minewire::features
