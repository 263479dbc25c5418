#include "server/wire/race_messages.hpp"

#include <cmath>

#include "server/wire/game_messages.hpp"

namespace minewire::wire {
namespace {

constexpr size_t kMaxTracePoints = 60;

void write_settings(JsonWriter& out, const RaceSettings& settings) {
  write_spec(out.object("settings"), settings.spec);
  out.add("flag_limit", settings.flag_limit).add("cascade", settings.cascade);
  out.add("seed_chosen", settings.chosen_board.has_value());
  out.add("on_mine", settings.on_mine).add("penalty_ms", settings.penalty);
  out.add("countdown_ms", settings.countdown).add("time_limit_ms", settings.time_limit);
  out.add("max_players", settings.max_players).add("public", settings.is_public).close();
}

// `member` is null for a racer who has left the room.
void write_seat(JsonWriter& out, const Identity& who, const Member* member) {
  write_identity(out, member != nullptr ? member->who : who);
  out.add("connected", member != nullptr && !member->away_since)
      .add("ready", member != nullptr && member->ready);
  out.add("score", member != nullptr ? member->score : 0);
  if (member != nullptr) out.add("computer", member->computer);
}

void write_trace(JsonWriter& out, const std::vector<Racer::Sample>& trace) {
  const size_t points = std::min(trace.size(), kMaxTracePoints);
  out.array("trace");
  for (size_t point = 1; point <= points; ++point) {
    const Racer::Sample& sample = trace[point * trace.size() / points - 1];
    out.array().push(sample.time).push(std::round(sample.progress * 1000) / 1000).close();
  }
  out.close();
}

void write_standing(JsonWriter& out, const Racer& racer, const Aftermath& aftermath) {
  out.add("rank", racer.rank).add("time_ms", racer.game->elapsed({})).add("game", racer.game->id());
  out.add("bbbv", racer.statistics.bbbv).add("solved_bbbv", racer.statistics.solved_bbbv);
  out.add("mines_hit", racer.game->field().mines_hit());
  for (const auto& [player, before, after] : aftermath.ratings) {
    if (player != racer.who.id) continue;
    out.add("rating", std::lround(after)).add("rating_change", std::lround(after) - std::lround(before));
  }
  write_trace(out, racer.trace);
}

void write_players(JsonWriter& out, const Room& room, const Aftermath& aftermath) {
  const Round* round = room.round();
  out.array("players");
  for (const Racer& racer : round != nullptr ? std::span(round->racers()) : std::span<const Racer>()) {
    write_seat(out.object(), racer.who, room.find(racer.who.id));
    out.add("status", racer.status).add("progress", racer.progress);
    if (room.phase() == Phase::finished) write_standing(out, racer, aftermath);
    out.close();
  }
  for (const Member& member : room.lobby().members) {
    if (member.spectator || (round != nullptr && round->find(member.who.id) != nullptr)) continue;
    write_seat(out.object(), member.who, &member);
    out.add("status", RacerStatus::waiting).add("progress", 0).close();
  }
  out.close();
}

}  // namespace

void write_race(JsonWriter& out, const Room& room, const Aftermath& aftermath, Instant now) {
  out.add("race", room.code()).add("phase", room.phase()).add("host", room.lobby().host);
  write_settings(out, room.settings());
  write_players(out, room, aftermath);
  out.add("spectators", room.lobby().count_spectators());

  const Round* round = room.round();
  if (round == nullptr) return;
  out.add("commitment", round->commitment());
  if (room.phase() == Phase::countdown) out.add("starts_in_ms", std::max(round->starts_at() - now, Millis{}));
  if (room.phase() == Phase::running) out.add("ends_in_ms", std::max(round->ends_at() - now, Millis{}));
  if (room.phase() == Phase::finished) {
    out.add("code", round->code()).add("round", round->id()).add("saved", aftermath.saved);
  }
}

std::string rooms_body(const store::Paged<store::StoredRoom>& rooms) {
  JsonWriter out;
  out.add("more", rooms.more).array("races");
  for (const auto& [lobby, phase] : rooms.items) {
    out.object().add("race", lobby.code).add("phase", phase);
    write_identity(out.object("host"), lobby.find(lobby.host)->who);
    write_settings(out.close(), lobby.settings);
    out.add("players", lobby.count_players()).add("spectators", lobby.count_spectators()).close();
  }
  return out.finish();
}

}  // namespace minewire::wire
