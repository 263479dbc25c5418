#include "server/wire/rooms.hpp"

#include <cmath>

#include "server/wire/games.hpp"

namespace minewire::wire {
namespace {

constexpr size_t kMaxTracePoints = 60;
constexpr size_t kMaxStandings = 300;

// While a round runs the message goes out ten times a second, so it is kept short.
constexpr size_t kWatchersWhileRunning = 10;

protocol::Racer seat_of(const Room& room, const Identity& who) {
  protocol::Racer seat{.who = who,
                       .seated = false,
                       .score = room.lobby().scores.of(who.id),
                       .rtt_ms = room.round_trip_of(who.id)};
  if (const Member* member = room.find(who.id)) {
    seat.connected = !member->away_since;
    seat.ready = member->ready;
    seat.seated = member->races() || room.binds(who.id);
    seat.computer = member->computer;
  }
  return seat;
}

protocol::Finish finish_of(const Racer& racer, const StoredRound& stored) {
  const Game& game = racer.table->game();
  protocol::Finish finish{.rank = racer.rank,
                          .points = racer.points,
                          .time_ms = game.elapsed({}),
                          .game = racer.who.deleted ? std::nullopt : std::optional(game.id()),
                          .bbbv = game.statistics().bbbv,
                          .solved_bbbv = game.statistics().solved_bbbv,
                          .mines_hit = game.field().mines_hit()};
  const auto rated = std::ranges::find(stored.ratings, racer.who.id, &RatingChange::player);
  if (rated != stored.ratings.end()) {
    finish.rating = std::lround(rated->after);
    finish.rating_change = std::lround(rated->after) - std::lround(rated->before);
    if (rated->provisional) finish.provisional = true;
  }
  const size_t points = std::min(racer.trace.size(), kMaxTracePoints);
  for (size_t point = 1; point <= points; ++point) {
    const Racer::Sample& sample = racer.trace[point * racer.trace.size() / points - 1];
    finish.trace.emplace_back(protocol::Sample{sample.time, std::round(sample.progress * 1000) / 1000});
  }
  return finish;
}

protocol::Racer crew_member(const Room& room, int seat) {
  const JointGame& joint = *room.joint_game();
  const Game& game = joint.table()->game();
  protocol::Racer player = seat_of(room, joint.crew()[seat]);
  player.colour = seat;
  player.progress = static_cast<double>(game.field().opened()) / game.field().safe_cells();
  player.status = player.seated ? RacerStatus::racing : RacerStatus::left;
  if (room.phase() == Phase::finished) {
    player.status = game.status() == Status::won ? RacerStatus::finished : RacerStatus::eliminated;
  }
  return player;
}

// Those of the round or game, whatever has become of them, and then whoever else has a seat.
std::vector<protocol::Racer> players_of(const Room& room, const StoredRound& stored, Instant now) {
  std::vector<protocol::Racer> players;
  const Round* round = room.round();
  for (const Racer& racer : round != nullptr ? std::span(round->racers()) : std::span<const Racer>()) {
    protocol::Racer& player = players.emplace_back(seat_of(room, racer.who));
    player.status = racer.status;
    player.progress = racer.progress;
    if (racer.status == RacerStatus::racing) player.frozen_ms = racer.table->frozen_for(racer.who.id, now);
    if (room.phase() == Phase::finished) player.finish = finish_of(racer, stored);
  }
  const JointGame* joint = room.joint_game();
  for (int seat = 0; joint != nullptr && seat < std::ssize(joint->crew()); ++seat) {
    players.push_back(crew_member(room, seat));
  }
  for (const Member& member : room.lobby().members) {
    const bool listed = (round != nullptr && round->find(member.who.id) != nullptr) ||
                        (joint != nullptr && joint->seat_of(member.who.id));
    if (member.races() && !listed) players.push_back(seat_of(room, member.who));
  }
  return players;
}

std::vector<protocol::Standing> standings_of(const Scores& scores) {
  std::vector<protocol::Standing> standings;
  for (const auto& [rank, line] : scores.ranking()) {
    if (standings.size() < kMaxStandings) standings.push_back({rank, line->who, line->points});
  }
  return standings;
}

}  // namespace

message::Race race_message(const Room& room, const StoredRound& stored, Instant now) {
  const Lobby& lobby = room.lobby();
  const bool running = room.phase() == Phase::running;
  message::Race race{.quick = lobby.quick,
                     .race = lobby.code,
                     .phase = room.phase(),
                     .host = lobby.host,
                     .settings = spell(lobby.settings),
                     .players = players_of(room, stored, now),
                     .spectators = lobby.count_spectators(),
                     .rounds = lobby.scores.rounds,
                     .locked = lobby.locked,
                     .chat = lobby.chat};
  for (const Member& member : lobby.members) {
    if (running && race.watchers.size() == kWatchersWhileRunning) break;
    if (member.watches()) race.watchers.push_back({member.who, !member.away_since});
  }
  if (!running) race.standings = standings_of(lobby.scores);
  if (lobby.voided) race.voided = true;
  race.event = lobby.event;
  std::vector<PlayerId> muted = lobby.muted.players;
  std::erase_if(muted, [&](const PlayerId& player) { return lobby.find(player) == nullptr; });
  if (!muted.empty()) race.muted = std::move(muted);

  if (const JointGame* joint = room.joint_game(); joint != nullptr && joint->shares()) {
    race.shares = spell(joint->crew(), *joint->shares());
    race.saved = stored.saved;
  }
  const Round* round = room.round();
  if (round == nullptr) return race;
  race.commitment = round->commitment();
  race.level_ms = round->level();
  if (round->called_off()) race.called_off = true;
  if (room.phase() == Phase::countdown) race.starts_in_ms = std::max(round->starts_at() - now, Millis{});
  if (running) race.ends_in_ms = std::max(round->ends_at() - now, Millis{});
  if (room.phase() == Phase::finished) {
    race.code = round->code();
    race.round = round->id();
    race.saved = stored.saved;
  }
  return race;
}

protocol::Settings spell(const RaceSettings& settings) {
  const bool together = settings.mode == RoomMode::coop;
  return {.spec = spell(settings.spec),
          .rules = protocol::Rules{settings.flag_limit, settings.cascade},
          .seed_chosen = settings.chosen_board.has_value(),
          .on_mine = settings.on_mine,
          .penalty_ms = settings.penalty,
          .countdown_ms = settings.countdown,
          .time_limit_ms = settings.time_limit,
          .max_players = settings.max_players,
          .public_ = settings.is_public,
          .grace_ms = settings.grace,
          .watch_delay_ms = settings.watch_delay,
          .level_lag = settings.level_lag,
          .mode = settings.mode,
          .lives = together ? std::optional(settings.lives) : std::nullopt,
          .hints = together ? std::optional(settings.hints) : std::nullopt};
}

std::vector<protocol::Share> spell(const std::vector<Identity>& crew, const std::vector<Share>& shares) {
  std::vector<protocol::Share> spelled;
  for (int seat = 0; seat < std::ssize(crew); ++seat) {
    const auto& [cells, bbbv, flags, mines] = shares[seat];
    spelled.push_back({crew[seat], seat, cells, bbbv, flags, mines});
  }
  return spelled;
}

}  // namespace minewire::wire
