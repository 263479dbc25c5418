#include "server/features/records/bodies.hpp"

#include <cmath>

#include "server/records/disclosure.hpp"
#include "server/records/ghost.hpp"
#include "server/wire/games.hpp"
#include "server/wire/replays.hpp"
#include "server/wire/rooms.hpp"

namespace minewire::features {
namespace {

protocol::Occasion in_place(protocol::Occasion occasion, const std::optional<store::RoundPlace>& place) {
  if (place) {
    occasion.round = place->round;
    occasion.rank = place->place;
  }
  return occasion;
}

protocol::Rating rating_of(const store::RatedPlayer& rated) {
  return {static_cast<int>(std::lround(rated.rating.value)),
          static_cast<int>(std::lround(rated.rating.deviation)), rated.races,
          rated.rating.deviation > kSureDeviation ? std::optional(true) : std::nullopt};
}

}  // namespace

body::Game game_body(const store::StoredGame& game, bool with_changes) {
  const GameRecord& record = game.record;
  const Terms& terms = record.terms;
  const Game played(record);
  const std::vector<TimedMove> moves = record.log.moves();
  body::Game whole{.occasion = in_place({.game = record.id,
                                         .kind = terms.kind,
                                         .day = terms.day,
                                         .ended_at = game.ended_at,
                                         .spec = wire::spell(terms.spec)},
                                        game.place),
                   .player = game.player,
                   .rules = protocol::Rules{terms.rules.flag_limit, terms.rules.cascade},
                   .result = wire::result_of(played),
                   .moves = wire::moves_of(*record.layout, terms.rules, moves, with_changes)};
  if (game.crew.empty()) return whole;
  whole.shares = wire::spell(game.crew, Teamwork(record).shares(played, game.crew.size()));
  for (size_t i = 0; i < moves.size(); ++i) whole.moves[i].by = game.crew.at(moves[i].seat).id;
  return whole;
}

protocol::GameSummary summary_of(const store::GameSummary& game, Day today) {
  protocol::GameSummary summary{.occasion = in_place({.game = game.id,
                                                      .kind = game.kind,
                                                      .day = game.day,
                                                      .ended_at = game.ended_at,
                                                      .spec = wire::spell(game.spec)},
                                                     game.place),
                                .status = game.status,
                                .time_ms = game.performance.time,
                                .clicks = game.performance.clicks,
                                .ranked = !game.unranked,
                                .unranked = game.unranked};
  if (game.unranked == Unranked::held) summary.held = true;
  if (!is_secret(game.day, today)) {
    summary.bbbv = game.performance.bbbv;
    summary.solved_bbbv = game.performance.solved_bbbv;
  }
  return summary;
}

body::Ghost ghost_body(const store::StoredGame& stored) {
  const Game game(stored.record);
  const Ghost ghost = ghost_of(stored.record);
  const HeadStart given = stored.record.head_start;
  body::Ghost spelled{.spec = wire::spell(stored.record.terms.spec),
                      .player = stored.player,
                      .status = game.status(),
                      .time_ms = stored.record.clock.banked,
                      .clicks = game.clicks() - given.clicks,
                      .solved_bbbv = game.statistics().solved_bbbv - given.bbbv,
                      .start = ghost.start};
  for (const auto& [time, opened] : ghost.progress) {
    spelled.progress.emplace_back(protocol::Stride{time, opened});
  }
  return spelled;
}

protocol::Measures measures_of(const Performance& performance) {
  return {performance.figure(Measure::bbbv_s), performance.figure(Measure::efficiency),
          performance.figure(Measure::stnb)};
}

protocol::Entry entry_of(const store::Entry& entry, bool secret) {
  protocol::Entry spelled{.rank = entry.rank,
                          .name = entry.player.name,
                          .time_ms = entry.performance.time,
                          .game = entry.game,
                          .ended_at = entry.ended_at,
                          .player = entry.player,
                          .clicks = entry.performance.clicks,
                          .nf = entry.no_flag};
  if (!secret) {
    spelled.bbbv = entry.performance.bbbv;
    spelled.measures = measures_of(entry.performance);
  }
  return spelled;
}

body::Ratings ratings_body(const store::Paged<store::RatedPlayer>& players, store::Page page) {
  body::Ratings list{players.more};
  int rank = page.offset();
  for (const store::RatedPlayer& rated : players.items) {
    list.entries.push_back({++rank, rated.player, rating_of(rated)});
  }
  return list;
}

body::Profile profile_body(const store::Profile& profile) {
  body::Profile spelled{profile.player};
  if (profile.rating) spelled.rating = rating_of(*profile.rating);
  for (const auto& [name, tally, best_time, best_game] : profile.lists) {
    spelled.lists.push_back(
        {name.text, tally.played, tally.won, tally.streak, tally.best_streak, best_time, best_game});
  }
  return spelled;
}

body::Round round_body(const std::vector<store::Participant>& participants) {
  body::Round round;
  for (const store::Participant& one : participants) {
    round.games.push_back({one.game, one.place, one.points, one.status, one.time, one.player});
  }
  return round;
}

body::Races races_body(const store::Paged<store::StoredRoom>& rooms) {
  body::Races list{rooms.more};
  for (const auto& [lobby, phase] : rooms.items) {
    list.races.push_back({lobby.code, phase, lobby.find(lobby.host)->who, wire::spell(lobby.settings),
                          lobby.count_players(), lobby.count_spectators()});
  }
  return list;
}

}  // namespace minewire::features
