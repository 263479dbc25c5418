#include "server/wire/record_messages.hpp"

#include <cmath>

#include "server/wire/game_messages.hpp"

namespace minewire::wire {
namespace {

void write_move(JsonWriter& out, const TimedMove& timed) {
  const auto [action, at] = timed.move;
  const char* op = action == Action::reveal ? "reveal" : action == Action::chord ? "chord" : "flag";
  out.add("t_ms", timed.time).add("op", op).add("x", at.x).add("y", at.y);
  if (action == Action::set_flag) out.add("mark", "flag");
  if (action == Action::set_question) out.add("mark", "question");
  if (action == Action::clear_mark) out.add("mark", "none");
}

void write_player(JsonWriter& out, const Identity& who) {
  write_identity(out.object("player"), who);
  out.close();
}

void write_rating(JsonWriter& out, const store::RatedPlayer& rated) {
  out.add("rating", std::lround(rated.rating.value)).add("deviation", std::lround(rated.rating.deviation));
  out.add("races", rated.races);
}

void write_profile(JsonWriter& out, const store::Profile& profile) {
  write_player(out, profile.player);
  if (profile.rating) write_rating(out, *profile.rating);
  out.array("lists");
  for (const store::Tally& tally : profile.tallies) {
    out.object().add("list", tally.list).add("played", tally.played).add("won", tally.won);
    out.add("streak", tally.streak).add("best_streak", tally.best_streak);
    out.add("best_time_ms", tally.best_time).add("best_game", tally.best_game).close();
  }
  out.close();
}

}  // namespace

bool is_open(std::optional<Day> daily_day, Day today) {
  return daily_day && *daily_day >= today;
}

void write_replay(JsonWriter& out, const GameRecord& record, bool with_changes) {
  Game game(record);
  game.unseal();
  const Result result = game.result();
  write_spec(out, record.terms.spec);
  out.add("flag_limit", record.terms.rules.flag_limit).add("cascade", record.terms.rules.cascade);
  write_result(out.object("result"), result);
  out.add("unranked", result.unranked).close();
  write_moves(out, *record.layout, record.terms.rules, record.log.moves(), with_changes);
}

void write_moves(JsonWriter& out, const Layout& layout, Rules rules, std::span<const TimedMove> moves,
                 bool with_changes) {
  Minefield field(layout, rules);
  out.array("moves");
  for (const TimedMove& timed : moves) {
    write_move(out.object(), timed);
    if (with_changes) {
      Changes changes = field.play(timed.move);
      if (field.blown()) merge(changes, field.show_mines());
      write_changes(out, field.board(), changes);
      out.add("mines_left", field.mines_left());
    }
    out.close();
  }
  out.close();
}

void write_finished_game(JsonWriter& out, const store::FinishedGame& game, bool with_changes) {
  out.add("game", game.record.id).add("kind", game.record.terms.kind).add("day", game.record.terms.day);
  out.add("ended_at", game.ended_at).add("round", game.race).add("rank", game.place);
  write_player(out, game.player);
  write_replay(out, game.record, with_changes);
}

std::string leaderboard_body(const store::Paged<store::Entry>& entries, store::Page page, bool hide_bbbv) {
  JsonWriter out;
  out.add("more", entries.more).array("entries");
  int rank = page.offset();
  for (const store::Entry& entry : entries.items) {
    out.object().add("rank", ++rank).add("name", entry.player.name).add("time_ms", entry.time);
    out.add("game", entry.game).add("ended_at", entry.ended_at);
    if (!hide_bbbv) out.add("bbbv", entry.bbbv);
    write_player(out, entry.player);
    out.close();
  }
  return out.finish();
}

std::string ratings_body(const store::Paged<store::RatedPlayer>& players, store::Page page) {
  JsonWriter out;
  out.add("more", players.more).array("entries");
  int rank = page.offset();
  for (const store::RatedPlayer& rated : players.items) {
    write_player(out.object().add("rank", ++rank), rated.player);
    write_rating(out, rated);
    out.close();
  }
  return out.finish();
}

std::string history_body(const store::Paged<store::GameSummary>& games, Day today) {
  JsonWriter out;
  out.add("more", games.more).array("games");
  for (const store::GameSummary& game : games.items) {
    write_spec(out.object().add("game", game.id).add("kind", game.kind), game.spec);
    out.add("day", game.day).add("ended_at", game.ended_at).add("round", game.race).add("rank", game.place);
    out.add("status", game.status).add("time_ms", game.time).add("clicks", game.clicks);
    out.add("ranked", !game.unranked).add("unranked", game.unranked);
    if (!is_open(game.day, today)) out.add("bbbv", game.bbbv).add("solved_bbbv", game.solved_bbbv);
    out.close();
  }
  return out.finish();
}

std::string round_body(const std::vector<store::FinishedGame>& games) {
  JsonWriter out;
  out.array("games");
  for (const store::FinishedGame& game : games) {
    out.object().add("game", game.record.id).add("rank", game.place);
    write_player(out.add("status", game.record.status).add("time_ms", game.record.clock.banked), game.player);
    out.close();
  }
  return out.finish();
}

std::string profile_body(const store::Profile& profile) {
  JsonWriter out;
  write_profile(out, profile);
  return out.finish();
}

std::string export_body(const store::Profile& profile, const store::Paged<store::PlayedGame>& games,
                        Day today) {
  JsonWriter out;
  write_profile(out, profile);
  out.add("more", games.more).array("games");
  for (const auto& [summary, whole] : games.items) {
    if (is_open(summary.day, today)) continue;
    if (whole) {
      write_finished_game(out.object(), *whole, false);
    } else {
      out.object().add("game", summary.id);
    }
    out.close();
  }
  return out.finish();
}

}  // namespace minewire::wire
