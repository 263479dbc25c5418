#include "server/features/play/help.hpp"

#include "server/fair_play/trail.hpp"
#include "server/wire/help.hpp"
#include "server/wire/requests.hpp"

namespace minewire::features {
namespace {

using protocol::HelpMode;

// The cell that the rules promise is safe before anything is open.
std::optional<Point> safe_start(const Game& game) {
  const Terms& terms = game.terms();
  if (terms.known_board) return promised_start(game.record());
  return best_start(terms.spec.size, terms.spec.first_click == FirstClick::opening);
}

std::vector<Move> moves_for(const Hint& hint, HelpMode mode, const Board& board) {
  std::vector<Move> moves;
  const auto flag = [&](Point cell) {
    if (board.at(cell) != Cell::flag) moves.push_back({Action::set_flag, cell});
  };
  if (mode == HelpMode::hint && hint.kind == HintKind::mine) flag(hint.at);
  if (mode == HelpMode::assist) std::ranges::for_each(hint.mines, flag);
  if (mode != HelpMode::auto_) return moves;

  const std::vector<Point> cells = hint.safe.empty() ? std::vector{hint.at} : hint.safe;
  // Flags come off first, so that none stops a flood.
  for (const Point cell : cells) {
    if (board.at(cell) == Cell::flag) moves.push_back({Action::clear_mark, cell});
  }
  for (const Point cell : cells) moves.push_back({Action::reveal, cell});
  return moves;
}

FindBest wants_best(std::optional<bool> best) {
  return best.value_or(false) ? FindBest::yes : FindBest::no;
}

TablePtr table_to_help(const Session& session, const std::optional<GameId>& game) {
  const TablePtr& table = session.player()->games.named_for_help(game);
  table->game().check_playable();
  return table;
}

// Once the solver has answered.
void give_help(const Session& session, const TablePtr& table) {
  session.player()->games.check_help("help");
  check_still_current(session, table);
  table->note_help();
}

}  // namespace

Help::Help(runtime::Router& router, net::Loop& loop, runtime::Saver& saver, runtime::SharedWorkers& solvers,
           Moves& moves)
    : loop_(loop), saver_(saver), solvers_(solvers), moves_(moves) {
  router.add(*this, &Help::hint, {runtime::Limit::help});
  router.add(*this, &Help::probabilities, {runtime::Limit::help});
  router.add(*this, &Help::analyze, {runtime::Limit::help});
}

Async<message::Hint> Help::hint(Session& session, request::Hint request) {
  const HelpMode mode = request.mode.value_or(HelpMode::hint);
  const TablePtr table = table_to_help(session, request.game);
  const Board board = table->game().board();
  const HintOptions options{.may_be_mine = mode != HelpMode::auto_, .safe_start = safe_start(table->game())};

  const runtime::Payer payer = session.payer();
  const auto solve = [&] { return find_hint(board, options); };
  const Hint hint = co_await solvers_.run(payer, solve);
  give_help(session, table);

  const std::vector<Move> moves = moves_for(hint, mode, board);
  Async<message::Update> played = runtime::wait_for(moves_.play(session, table, moves));
  message::Update update = co_await played;
  message::Hint reply = wire::hint_message(hint, mode, std::move(update));
  hinted.publish(session, reply);
  co_return reply;
}

Async<Help::Odds> Help::probabilities(Session& session, request::Probabilities request) {
  const TablePtr table = table_to_help(session, request.game);
  const Board board = table->game().board();
  const std::optional<Point> start =
      table->game().status() == Status::ready ? safe_start(table->game()) : std::nullopt;

  const runtime::Payer payer = session.payer();
  const auto solve = [&] {
    Analysis analysis = minewire::analyze(board, wants_best(request.best));
    if (analysis.best && start) analysis.best = start;
    return Odds(wire::analysis_message(std::move(analysis)));
  };
  Odds odds = co_await solvers_.run(payer, solve);
  give_help(session, table);
  co_return odds;
}

Async<Help::Odds> Help::analyze(Session& session, request::Analyze request) {
  const bool explain = request.explain.value_or(false);
  const Board board = wire::position_of(request);
  session.player()->games.check_analysis(day_of(loop_.date()));
  // Only the judge will ever learn whether this is anyone's game, so the reply can give nothing away.
  const auto digest = level_of(board.size(), board.mines()) ? fair_play::digest_of(board) : std::nullopt;
  if (digest) saver_.add_enquiry({*digest, loop_.date()}, session.address());

  const runtime::Payer payer = session.payer();
  const auto solve = [&] {
    Analysis analysis = minewire::analyze(board, explain ? FindBest::yes : wants_best(request.best));
    const auto hint =
        explain && analysis.best ? std::optional(find_hint(board, {.may_be_mine = false})) : std::nullopt;
    return Odds(wire::analysis_message(std::move(analysis), hint));
  };
  Odds odds = co_await solvers_.run(payer, solve);
  session.player()->games.check_analysis(day_of(loop_.date()));
  session.player()->games.note_analysis();
  co_return odds;
}

}  // namespace minewire::features
