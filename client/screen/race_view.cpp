#include "client/screen/race_view.hpp"

#include "client/screen/table.hpp"
#include "client/wording.hpp"

namespace minewire::client {
namespace {

constexpr int kOverallWidth = 38;

std::string progress_bar(double progress, int width) {
  const int filled = static_cast<int>(std::clamp(progress, 0.0, 1.0) * width);
  std::string bar;
  for (int i = 0; i < width; ++i) bar += i < filled ? glyph("█", "#") : glyph("░", "-");
  return fmt::format("{} {:>3}%", bar, percent(progress));
}

std::string time_left(const State& state, SteadyTime now) {
  return clock_time(state.phase_ends_in(now)) + " left";
}

std::string doing_now(const State& state, const protocol::Racer& racer, SteadyTime now) {
  const auto frozen = std::chrono::ceil<std::chrono::seconds>(state.frozen_for(racer, now)).count();
  if (frozen > 0 && racer.status == RacerStatus::racing) return fmt::format("frozen {} s", frozen);
  return describe(racer, state.race->phase);
}

std::string details(const State& state, const protocol::Racer& racer, SteadyTime now) {
  const message::Race& race = *state.race;
  const std::string doing = fit(doing_now(state, racer, now), 11);
  if (race.phase == Phase::running) {
    return fmt::format("{}{}{:>8}", doing, progress_bar(racer.progress, 22), round_trip(racer));
  }
  if (race.phase != Phase::finished) {
    return fmt::format("{}{:>5}{:>12}  {}", doing, racer.score, round_trip(racer),
                       racer.who.id == race.host ? "host" : "");
  }
  if (!racer.finish) return describe(racer, race.phase);
  const protocol::Finish& finish = *racer.finish;
  // The first release sends neither a round's points nor the overall ranking.
  const int points = race.standings ? finish.points : racer.score;
  const std::string rating =
      finish.rating ? fmt::format("{} {:+}", *finish.rating, finish.rating_change.value_or(0)) : "";
  return fmt::format("{}{:>6}%{:>7}{:>8}  {}", doing, percent(racer.progress), finish.mines_hit, points,
                     rating);
}

Table share_table(const State& state, int name_width) {
  Table table{fit("Player", name_width + 1) + " Cells    3BV  Flags  Mines"};
  for (const protocol::Share& share : *state.race->shares) {
    table.rows.emplace_back(fmt::format("{:>3} {} {:>6}{:>7}{:>7}{:>7}", letter_of(share.colour),
                                        fit(describe(share.player), name_width), share.cells, share.bbbv,
                                        share.flags, share.mines),
                            style_of(state, share.player));
  }
  return table;
}

Table round_table(const State& state, int name_width, SteadyTime now) {
  if (state.race->shares) return share_table(state, name_width);
  constexpr auto kHeadings = std::to_array({"Status     Score  Round trip", "Status     Score  Round trip",
                                            "Status     Progress                 Round trip",
                                            "Result     Cleared  Mines  Points  Rating"});
  const message::Race& race = *state.race;
  Table table{fit("Player", name_width + 1) + kHeadings.at(static_cast<size_t>(race.phase))};
  for (const protocol::Racer& racer : race.phase == Phase::lobby ? race.players : by_place(race)) {
    table.rows.emplace_back(fmt::format("{:>3} {} {}", racer.finish ? std::to_string(racer.finish->rank) : "",
                                        fit(describe(racer.who), name_width), details(state, racer, now)),
                            style_of(state, racer.who));
  }
  return table;
}

Table overall_table(const State& state, int name_width) {
  const int rounds = state.race->rounds;
  Table table{fit(fmt::format("Overall, {} round{}", rounds, rounds == 1 ? "" : "s"), name_width + 1) +
              "Score"};
  for (const auto& [rank, player, score] : overall(*state.race)) {
    table.rows.emplace_back(fmt::format("{:>3} {} {:>5}", rank, fit(describe(player), name_width), score),
                            style_of(state, player));
  }
  return table;
}

// The overall ranking stands beside the round's where both fit, and otherwise takes up to half of its lines.
void draw_tables(Canvas& canvas, const State& state, int top, int selected, SteadyTime now) {
  const int name_width = std::min(kNameWidth, canvas.size.width / 3);
  const Table round = round_table(state, name_width, now);
  const Table ranking = overall_table(state, name_width);
  const bool beside = !ranking.rows.empty() && canvas.size.width >= kTableWidth + kOverallWidth;
  const int left = std::max((canvas.size.width - kTableWidth - (beside ? kOverallWidth : 0)) / 2, 0);
  // Below them are a line for the watchers, one for the notice, and the keys.
  const int bottom = canvas.size.height - 3;
  const int height = bottom - top;
  const int below =
      beside || ranking.rows.empty() ? 0 : std::min(static_cast<int>(ranking.rows.size()) + 2, height / 2);

  int y = draw_table(canvas, round, {left, top}, height - below, selected);
  if (beside) {
    y = std::max(y, draw_table(canvas, ranking, {left + kTableWidth, top}, height, selected));
  } else if (below > 0) {
    y = draw_table(canvas, ranking, {left, y + 1}, bottom - y - 1, selected);
  }
  canvas.put({left + 6, std::min(y + 1, bottom)}, describe_watchers(state), kFaint);
}

std::string headline(const State& state, SteadyTime now) {
  switch (state.race->phase) {
    case Phase::lobby:
      if (state.awaits_opponent()) return "Waiting for an opponent";
      return state.hosts() ? "Press Enter when everyone is here" : "Waiting for the host to start";
    case Phase::countdown:
      return fmt::format(
          "Starting in {}",
          std::max<int64_t>(std::chrono::ceil<std::chrono::seconds>(state.phase_ends_in(now)).count(), 1));
    case Phase::running: return state.together() ? "Playing together" : "Racing, " + time_left(state, now);
    case Phase::finished: break;
  }
  if (state.together()) {
    const bool has_result = state.has_race_game() && state.game->progress.result;
    return has_result ? describe_result(*state.game).front() : "The game is over";
  }
  const protocol::Racer* seat = state.seat();
  if (seat == nullptr || !seat->finish) return "Standings";
  return fmt::format("Standings: you are number {}", seat->finish->rank);
}

}  // namespace

void draw_room(Canvas& canvas, const State& state, std::string_view link, int selected, SteadyTime now) {
  const message::Race& race = *state.race;
  const bool urgent = race.phase == Phase::countdown;
  canvas.centre(2, "  " + headline(state, now) + "  ",
                {Ink::plain, urgent ? Paper::cursor : Paper::plain, true});
  int y = canvas.paragraph(3, describe(race.settings) + describe_restrictions(race));
  if (race.voided.value_or(false)) y = canvas.paragraph(y, kVoided, {Ink::bad, Paper::plain, true});
  ++y;
  if (race.phase == Phase::lobby && !race.quick) {
    y = canvas.paragraph(y, fmt::format("Invite others with the code {}, or this link:", race.race.text));
    y = canvas.paragraph(y, link, kAccent) + 1;
  }
  draw_tables(canvas, state, y, selected, now);
}

void draw_race_panel(Canvas& canvas, const State& state, Point corner, int last_row, SteadyTime now) {
  constexpr int kLeastWidth = 12;
  constexpr int kMostWidth = 24;
  const int width = std::min(canvas.size.width - corner.x, kMostWidth);
  if (width < kLeastWidth) return;
  if (state.race_is(Phase::running)) canvas.put(corner, time_left(state, now), kFaint);

  const std::vector<protocol::Racer> racers = by_place(*state.race);
  int room = (last_row - corner.y) / 2;
  bool mine_to_come = true;
  int y = corner.y + 1;
  for (int place = 0; place < std::ssize(racers) && room > 0; ++place) {
    const protocol::Racer& racer = racers[place];
    const bool mine = racer.who.id == state.me.id;
    // The last place in the panel is kept for the player, however far behind they are.
    if (room == 1 && mine_to_come && !mine) continue;
    mine_to_come = mine_to_come && !mine;
    --room;
    const std::string doing = doing_now(state, racer, now);
    const std::string trip = round_trip(racer).empty() ? "" : " " + round_trip(racer);
    canvas.put({corner.x + width - width_of(trip), y}, trip, kFaint);
    canvas.put({corner.x, y++},
               fit(fmt::format("{} {}", place + 1, describe(racer.who)), width - width_of(trip)),
               style_of(state, racer.who));
    canvas.put({corner.x, y++}, doing == "racing" ? progress_bar(racer.progress, width - 5) : "  " + doing,
               style_of(state, racer.who));
  }
}

}  // namespace minewire::client
