#include "server/wire/game_messages.hpp"

#include "server/game/ranking.hpp"

namespace minewire::wire {
namespace {

void write_progress(JsonWriter& out, const GameView& game) {
  out.add("status", game.status).add("mines_left", game.mines_left).add("elapsed_ms", game.elapsed);
  out.add("frozen_ms", game.frozen);
  if (!game.result) return;
  write_result(out.object("result"), *game.result);
  // A racer's game is judged and stored with the whole race, when that finishes.
  if (game.terms.kind != GameKind::race || game.result->disclosure) {
    out.add("unranked", game.result->unranked).add("saved", game.saved);
  }
  out.close();
}

}  // namespace

GameView view_of(const Game& game, Instant now) {
  return {.id = game.id(),
          .terms = game.terms(),
          .board = game.board(),
          .status = game.status(),
          .mines_left = game.field().mines_left(),
          .elapsed = game.elapsed(now),
          .start = game.start(),
          .rankable = !why_unrankable(game.record()),
          .result = game.over() ? std::optional(game.result()) : std::nullopt};
}

void write_game(JsonWriter& out, const GameView& game) {
  out.add("game", game.id).add("kind", game.terms.kind).add("day", game.terms.day);
  write_spec(out, game.terms.spec);
  out.add("flag_limit", game.terms.rules.flag_limit).add("cascade", game.terms.rules.cascade);
  out.add("rankable", game.rankable);
  if (game.start) out.object("start").add("x", game.start->x).add("y", game.start->y).close();

  // A paused player must not be able to think on a stopped clock.
  const std::string hidden(game.board.size().width, symbol(Cell::covered));
  out.array("rows");
  for (int y = 0; y < game.board.size().height; ++y) {
    out.push(game.status == Status::paused ? std::string_view(hidden) : game.board.row(y));
  }
  write_progress(out.close(), game);
}

void write_update(JsonWriter& out, const GameView& game, const Changes& changes) {
  write_changes(out, game.board, changes);
  write_progress(out, game);
}

void write_changes(JsonWriter& out, const Board& board, const Changes& changes) {
  out.array("changes");
  for (size_t next = 0; next < changes.size();) {
    const int first = changes[next];
    const auto [x, y] = board.size().point(first);
    int length = 0;
    for (; next < changes.size() && changes[next] == first + length && x + length < board.size().width;
         ++next) {
      ++length;
    }
    out.array().push(x).push(y).push(board.run(first, length)).close();
  }
  out.close();
}

void write_spec(JsonWriter& out, const BoardSpec& spec) {
  out.add("level", spec.level() ? name_of(*spec.level()) : "custom");
  out.add("width", spec.size.width).add("height", spec.size.height).add("mines", spec.mines);
  out.add("first_click", spec.first_click).add("no_guess", spec.no_guess);
}

void write_result(JsonWriter& out, const Result& result) {
  out.add("status", result.status).add("time_ms", result.time).add("clicks", result.clicks);
  out.add("ranked", !result.unranked);
  if (!result.disclosure) return;
  const auto& [statistics, code, layout] = *result.disclosure;
  out.add("bbbv", statistics.bbbv).add("solved_bbbv", statistics.solved_bbbv);
  out.add("openings", statistics.openings).add("islands", statistics.islands);
  out.add("code", code).add_list("layout", layout);
}

void write_identity(JsonWriter& out, const Identity& who) {
  out.add("id", who.id).add("name", who.name).add("account", who.account).add("bot", who.bot);
}

void write_refusal(JsonWriter& out, const Refusal& refusal) {
  out.add("code", refusal.code()).add("message", refusal.what()).add("retry_ms", refusal.retry());
}

std::string game_message(const GameView& game) {
  JsonWriter out("game");
  write_game(out, game);
  return out.finish();
}

std::string update_message(const GameView& game, const Changes& changes) {
  JsonWriter out("update");
  write_update(out, game, changes);
  return out.finish();
}

}  // namespace minewire::wire
