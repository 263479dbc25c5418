#include "server/wire/games.hpp"

#include "server/records/ranking.hpp"

namespace minewire::wire {
namespace {

std::vector<Tuple<protocol::Owner>> owners_of(const Board& board, const Teamwork& teamwork) {
  std::vector<Tuple<protocol::Owner>> owners;
  for (int cell = 0; cell < board.size().cells(); ++cell) {
    const std::optional<int> seat = is_number(board.at(cell)) ? std::nullopt : teamwork.hand_at(cell);
    const auto [x, y] = board.size().point(cell);
    if (seat) owners.emplace_back(protocol::Owner{x, y, *seat});
  }
  return owners;
}

}  // namespace

protocol::Progress progress_of(const Table& table, const PlayerId& player, Instant now) {
  const Game& game = table.game();
  protocol::Progress progress{.game = game.id(),
                              .status = game.status(),
                              .mines_left = game.field().mines_left(),
                              .elapsed_ms = game.elapsed(now),
                              .frozen_ms = table.frozen_for(player, now)};
  if (const int lives = game.terms().rules.lives; lives > 0) {
    progress.lives = std::max(lives - game.field().mines_hit(), 0);
  }
  if (table.teamwork() != nullptr) progress.colour = table.seat_of(player);
  return progress;
}

GameView view_of(const Table& table, const PlayerId& player, Instant now) {
  const Game& game = table.game();
  GameView view{.terms = game.terms(),
                .board = game.board(),
                .start = promised_start(game.record()),
                .rankable = !why_unrankable(game.record()),
                .clicks = game.clicks() - game.record().head_start.clicks,
                .progress = progress_of(table, player, now),
                .teamwork = table.teamwork()};
  if (!game.over()) return view;
  // A game that is stored with its round is also judged with it.
  if (table.policy().saved == Policy::Saved::with_its_round && game.sealed()) {
    view.progress.result = spell(game.result());
  } else {
    view.progress.result = result_of(game);
    view.progress.result->saved = table.storage() == Table::Storage::saved;
    view.progress.result->standing = table.standing;
  }
  return view;
}

message::Game game_message(const GameView& game) {
  // A paused player must not be able to think on a stopped clock.
  const bool hidden = game.progress.status == Status::paused;
  message::Game message{.kind = game.terms.kind,
                        .day = game.terms.day,
                        .spec = spell(game.terms.spec),
                        .rules = protocol::Rules{game.terms.rules.flag_limit, game.terms.rules.cascade},
                        .rankable = game.rankable,
                        .start = game.start,
                        .rows = hidden ? rows_of(Board(game.board.size(), 0)) : rows_of(game.board),
                        .clicks = game.clicks > 0 ? std::optional(game.clicks) : std::nullopt,
                        .progress = game.progress};
  if (game.teamwork != nullptr) message.owners = owners_of(game.board, *game.teamwork);
  return message;
}

message::Update update_message(GameView game, const Changes& changes) {
  return {.changes = runs_of(game.board, changes), .progress = std::move(game.progress)};
}

message::Game current_game_message(const PlayerGames& games, const PlayerId& player, Now now) {
  Table& table = *games.named(std::nullopt);
  table.disclose_if_due(now.today());
  message::Game message = game_message(view_of(table, player, now.instant));
  message.set_aside = set_aside_of(games);
  return message;
}

std::optional<std::vector<Aside>> set_aside_of(const PlayerGames& games) {
  if (games.aside().empty()) return std::nullopt;
  std::vector<Aside> places;
  for (const TablePtr& table : games.aside()) {
    if (table == games.aside(*table->policy().aside)) places.push_back(*table->policy().aside);
  }
  return places;
}

protocol::Dimensions dimensions_of(Size size, int mines) {
  const std::optional<Level> level = level_of(size, mines);
  const auto name = level ? from_name<protocol::LevelName>(name_of(*level)) : std::nullopt;
  return {name.value_or(protocol::LevelName::custom), size.width, size.height, mines};
}

protocol::Spec spell(const BoardSpec& spec) {
  return {dimensions_of(spec.size, spec.mines), spec.first_click, spec.no_guess, spec.grade};
}

protocol::Grid rows_of(const Board& board) {
  protocol::Grid rows;
  rows.reserve(board.size().height);
  for (int y = 0; y < board.size().height; ++y) rows.emplace_back(board.row(y));
  return rows;
}

protocol::Changes runs_of(const Board& board, const Changes& changes) {
  protocol::Changes runs;
  for (size_t next = 0; next < changes.size();) {
    const int first = changes[next];
    const auto [x, y] = board.size().point(first);
    int length = 0;
    for (; next < changes.size() && changes[next] == first + length && x + length < board.size().width;
         ++next) {
      ++length;
    }
    runs.emplace_back(protocol::Run{x, y, std::string(board.run(first, length))});
  }
  return runs;
}

protocol::Result spell(Result result) {
  protocol::Result spelled{.status = result.status, .time_ms = result.time, .clicks = result.clicks};
  if (result.disclosure) {
    auto& [figures, code, layout, grade] = *result.disclosure;
    spelled.disclosure = protocol::Disclosure{figures.bbbv,
                                              figures.solved_bbbv,
                                              figures.openings,
                                              figures.islands,
                                              std::move(code),
                                              std::move(layout),
                                              grade};
  }
  return spelled;
}

protocol::Result result_of(const Game& game) {
  protocol::Result result = spell(game.result());
  result.unranked = why_unranked(game.record(), game.statistics());
  result.ranked = !result.unranked;
  if (result.unranked == Unranked::held) result.held = true;
  if (const HeadStart given = game.record().head_start; given.clicks > 0 && result.disclosure) {
    result.played_bbbv = result.disclosure->solved_bbbv - given.bbbv;
    result.played_clicks = result.clicks - given.clicks;
  }
  return result;
}

}  // namespace minewire::wire
