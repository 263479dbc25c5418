#include "server/app/games.hpp"

#include "server/app/secrets.hpp"
#include "server/wire/game_requests.hpp"
#include "server/wire/record_messages.hpp"

namespace minewire::app {

using wire::Request;

const std::shared_ptr<Game>& Games::current(const Session& session) {
  if (!session.player->game) refuse(ErrorCode::no_game, "there is no game yet; start one with new_game");
  return session.player->game;
}

void Games::check_unaided(const Session& session, std::string_view aid) const {
  races_.check_free(*session.player, aid);
  const Game* game = session.player->game.get();
  if (game != nullptr && game->terms().kind == GameKind::daily && !game->over()) {
    refuse(ErrorCode::not_allowed, "{} is not allowed on the daily board", aid);
  }
}

void Games::check_still_current(const Session& session, const std::shared_ptr<Game>& game) {
  if (session.player->game != game) refuse(ErrorCode::not_allowed, "a race has replaced the game");
}

void Games::new_game(Session& session, const Request& request) {
  wire::BoardWish wish = wire::read_board(request, false);
  races_.check_free(*session.player, "a new game");
  auto game = std::make_shared<Game>(new_id('g'), Terms{.spec = wish.spec,
                                                        .rules = wish.rules,
                                                        .known_board = wish.code || wish.layout,
                                                        .bot = session.player->who.bot});
  const auto lay_and_start = [this, &session, game, code = wish.code](Layout layout) {
    game->lay(std::make_shared<const Layout>(std::move(layout)), code);
    start(session, game);
  };
  if (wish.code) return services_.make_board(session, *wish.code, lay_and_start);
  if (wish.layout) return lay_and_start(std::move(*wish.layout));
  start(session, game);
}

void Games::practice(Session& session, const Request& request) {
  const std::string id(request.need_text("game"));
  const size_t count =
      request.integer_in("moves", 0, Game::kMaxLoggedMoves, ErrorCode::bad_request).value_or(0);
  races_.check_free(*session.player, "a new game");
  const auto rebuild = [id, count, bot = session.player->who.bot,
                        now = services_.now()](store::Database& database) {
    const auto found = store::find_game(database, id);
    if (!found || wire::is_open(found->record.terms.day, day_of(now))) {
      refuse(ErrorCode::not_found, "game names no finished game");
    }
    const GameRecord& old = found->record;
    auto game = std::make_shared<Game>(new_id('g'),
                                       Terms{old.terms.spec, old.terms.rules, GameKind::practice, true, bot});
    game->lay(old.layout, old.code);
    const std::vector<TimedMove> moves = old.log.moves();
    for (size_t i = 0; i < std::min(count, moves.size()); ++i) game->play(moves[i].move, now);
    if (game->over() || count > moves.size()) {
      refuse(ErrorCode::bad_request, "moves is {}, but the game is over after {}", count, moves.size());
    }
    return game;
  };
  services_.keeper.read(rebuild, session.then([this, &session](std::shared_ptr<Game> game) {
    start(session, std::move(game));
  }));
}

void Games::start(Session& session, std::shared_ptr<Game> game) {
  races_.check_free(*session.player, "a new game");
  services_.give_game(session.player, std::move(game));
  session.reply(wire::game_message(services_.view_of(*session.player->game)));
}

void Games::state(Session& session) {
  current(session);
  services_.when_stored(session, *session.player,
                        [this, &session] { session.reply(races_.game_message_of(*session.player)); });
}

void Games::flag(Session& session, const Request& request) {
  move(session, request, wire::read_flag_action(request));
}

void Games::move(Session& session, const Request& request, Action action) {
  session.time_move();
  const wire::Coordinates cell = wire::read_coordinates(request);
  const Game& game = *current(session);
  const Move move{action, cell.on(game.board().size())};
  game.check_playable();
  if (game.terms().kind == GameKind::race) return races_.play(session, move);
  play(session, {move}, [&session](const wire::GameView& view, const Changes& changes) {
    session.reply(wire::update_message(view, changes));
  });
}

void Games::play(Session& session, const std::vector<Move>& moves, const Reply& reply) {
  const PlayerPtr& player = session.player;
  const std::shared_ptr<Game>& game = player->game;
  if (const auto start = game->board_needed_at(moves)) {
    const BoardCode code{game->terms().spec, new_seed(), *start};
    return services_.make_board(session, code,
                                [this, &session, held = game, code, moves, reply](Layout layout) {
                                  check_still_current(session, held);
                                  held->lay(std::make_shared<const Layout>(std::move(layout)), code);
                                  play(session, moves, reply);
                                });
  }

  services_.lift_seal(*game);
  const Changes changes = game->play(moves, services_.now());
  if (game->terms().day && game->status() != Status::ready) player->daily_day = game->terms().day;
  if (!game->over()) {
    services_.keeper.note(player);
    return reply(services_.view_of(*game), changes);
  }
  services_.keeper.save(*player);
  services_.keeper.add_finish(
      {{.player = player->who, .ended_at = services_.now(), .record = game->record()}});
  services_.when_stored(session, *player, [this, &session, held = game, changes, reply] {
    reply(services_.view_of(*held), changes);
    // A race has begun meanwhile. The client has just drawn these changes on that board, and needs it again.
    if (session.player->game != held) session.notify(races_.game_message_of(*session.player));
  });
}

void Games::timer(Session& session, const Request& request) {
  using wire::TimerAction;
  const auto action =
      request.choice<TimerAction>("action", ErrorCode::bad_request).value_or(TimerAction::read);
  if (action == TimerAction::pause) check_unaided(session, "pausing");
  Game& game = *current(session);
  if (action == TimerAction::pause) game.pause(services_.now());
  if (action == TimerAction::resume) game.resume(services_.now());
  if (action != TimerAction::read) services_.keeper.note(session.player);
  session.reply(wire::JsonWriter("timer")
                    .add("status", game.status())
                    .add("elapsed_ms", game.elapsed(services_.now()))
                    .finish());
}

void Games::peek(Session& session, const Request& request) {
  const wire::Coordinates cell = wire::read_coordinates(request);
  check_unaided(session, "peeking");
  Game& game = *current(session);
  const bool mine = game.peek(cell.on(game.board().size()));
  services_.keeper.note(session.player);
  session.reply(wire::JsonWriter("peek").add("mine", mine).finish());
}

}  // namespace minewire::app
