#include "server/app/help.hpp"

#include "server/wire/game_requests.hpp"
#include "server/wire/help_messages.hpp"

namespace minewire::app {
namespace {

using wire::HelpMode;
using wire::Request;

// The cell that the rules promise is safe before anything is open.
std::optional<Point> safe_start(const Game& game) {
  const Terms& terms = game.terms();
  if (terms.known_board) return game.start();
  return best_start(terms.spec.size, terms.spec.first_click == FirstClick::opening);
}

std::vector<Move> moves_for(const Hint& hint, HelpMode mode, const Board& board) {
  std::vector<Move> moves;
  const auto flag = [&](Point cell) {
    if (board.at(cell) != Cell::flag) moves.push_back({Action::set_flag, cell});
  };
  if (mode == HelpMode::hint && hint.kind == HintKind::mine) flag(hint.at);
  if (mode == HelpMode::assist) std::ranges::for_each(hint.mines, flag);
  if (mode != HelpMode::automatic) return moves;

  const std::vector<Point> cells = hint.safe.empty() ? std::vector{hint.at} : hint.safe;
  // Flags come off first, so that none stops a flood.
  for (const Point cell : cells) {
    if (board.at(cell) == Cell::flag) moves.push_back({Action::clear_mark, cell});
  }
  for (const Point cell : cells) moves.push_back({Action::reveal, cell});
  return moves;
}

FindBest wants_best(const Request& request) {
  return request.boolean("best").value_or(false) ? FindBest::yes : FindBest::no;
}

}  // namespace

std::shared_ptr<Game> Help::game_to_help(const Session& session) const {
  games_.check_unaided(session, "help");
  Games::current(session)->check_playable();
  return Games::current(session);
}

void Help::mark_helped(const Session& session) {
  games_.check_unaided(session, "help");
  session.player->game->unrank(Unranked::help);
  services_.keeper.note(session.player);
}

void Help::hint(Session& session, const Request& request) {
  const HelpMode mode = request.choice<HelpMode>("mode", ErrorCode::bad_request).value_or(HelpMode::hint);
  const std::shared_ptr<Game> game = game_to_help(session);
  const HintOptions options{.may_be_mine = mode != HelpMode::automatic, .safe_start = safe_start(*game)};
  services_.compute(
      session, [board = game->board(), options] { return find_hint(board, options); },
      [this, &session, game, mode](const Hint& hint) {
        Games::check_still_current(session, game);
        mark_helped(session);
        games_.play(session, moves_for(hint, mode, game->board()),
                    [&session, hint, mode](const wire::GameView& view, const Changes& changes) {
                      session.reply(wire::hint_message(hint, mode, view, changes));
                    });
      });
}

void Help::probabilities(Session& session, const Request& request) {
  const FindBest best = wants_best(request);
  const std::shared_ptr<Game> game = game_to_help(session);
  const std::optional<Point> start = game->status() == Status::ready ? safe_start(*game) : std::nullopt;
  services_.compute(
      session,
      [board = game->board(), best, start] {
        Analysis analysis = minewire::analyze(board, best);
        if (analysis.best && start) analysis.best = start;
        return wire::analysis_message(analysis);
      },
      [this, &session](std::string message) {
        mark_helped(session);
        session.reply(std::move(message));
      });
}

void Help::analyze(Session& session, const Request& request) {
  const FindBest best = wants_best(request);
  const bool explain = request.boolean("explain").value_or(false);
  Board board = wire::read_position(request);
  games_.check_unaided(session, "analysis");
  services_.compute(
      session,
      [board = std::move(board), best, explain] {
        const Analysis analysis = minewire::analyze(board, explain ? FindBest::yes : best);
        if (!explain || !analysis.best) return wire::analysis_message(analysis);
        return wire::analysis_message(analysis, find_hint(board, {.may_be_mine = false}));
      },
      [this, &session](std::string message) {
        // Nothing can be learnt about a board that is not fixed yet.
        if (session.player->game && session.player->game->record().layout) mark_helped(session);
        session.reply(std::move(message));
      });
}

}  // namespace minewire::app
