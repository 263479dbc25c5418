#include "client/screen/race_view.hpp"

#include "client/wording.hpp"

namespace minewire::client {
namespace {

constexpr int kTableWidth = 78;
constexpr int kNameWidth = 25;

std::string progress_bar(double progress, int width) {
  const int filled = static_cast<int>(progress * width);
  std::string bar;
  for (int i = 0; i < width; ++i) bar += i < filled ? glyph("█", "#") : glyph("░", "-");
  return fmt::format("{} {:>3}%", bar, percent(progress));
}

std::string time_left(const State& state, Moment now) {
  const auto left = std::chrono::ceil<std::chrono::seconds>(state.phase_ends_in(now)).count();
  return fmt::format("{}:{:02} left", left / 60, left % 60);
}

Style style_of(const State& state, const Racer& racer) {
  return racer.who.id == state.me.id ? kAccent : Style{};
}

std::string details(const Race& race, const Racer& racer) {
  const std::string doing = fit(describe(racer, race.phase), 11);
  if (race.phase == Phase::running) return doing + progress_bar(racer.progress, 30);
  if (race.phase != Phase::finished) {
    return fmt::format("{}{:>5}  {}", doing, racer.score, racer.who.id == race.host ? "host" : "");
  }
  const std::string rating = racer.rating ? fmt::format("{} {:+}", *racer.rating, racer.rating_change) : "";
  return fmt::format("{}{:>6}%{:>7}{:>7}  {}", doing, percent(racer.progress), racer.mines_hit, racer.score,
                     rating);
}

void draw_table(Canvas& canvas, const State& state, int top, int selected) {
  constexpr auto kHeadings = std::to_array({"Status     Score", "Status     Score", "Status     Progress",
                                            "Result     Cleared  Mines  Score  Rating"});
  const Race& race = *state.race;
  const int left = std::max((canvas.size.width - kTableWidth) / 2, 0);
  const int name_width = std::min(kNameWidth, canvas.size.width / 3);
  canvas.put({left + 6, top}, fit("Player", name_width + 1) + kHeadings.at(static_cast<size_t>(race.phase)),
             kFaint);

  const std::vector<Racer> racers = race.phase == Phase::lobby ? race.players : standings(race);
  // Below it are a line for those left out, one for the notice, and the keys.
  const int rows = std::clamp(canvas.size.height - top - 4, 0, static_cast<int>(racers.size()));
  const int first = std::max(selected - rows + 1, 0);
  for (int row = 0; row < rows; ++row) {
    const Racer& racer = racers.at(first + row);
    canvas.put({left, top + 1 + row},
               fmt::format("{} {:>3} {} {}", first + row == selected && selected > 0 ? '>' : ' ',
                           racer.rank > 0 ? std::to_string(racer.rank) : "",
                           fit(describe(racer.who), name_width), details(race, racer)),
               style_of(state, racer));
  }
  std::string others = rows < std::ssize(racers)
                           ? fmt::format("{} more: scroll with the arrows.  ", racers.size() - rows)
                           : "";
  if (race.spectators > 0) {
    others += fmt::format("{} watching{}", race.spectators, state.seat() ? "" : ", with you");
  }
  canvas.put({left + 6, top + 1 + rows}, others, kFaint);
}

std::string headline(const State& state, Moment now) {
  switch (state.race->phase) {
    case Phase::lobby:
      if (state.race->quick) return "Waiting for an opponent";
      return state.hosts() ? "Press Enter when everyone is here" : "Waiting for the host to start";
    case Phase::countdown:
      return fmt::format(
          "Starting in {}",
          std::max<int64_t>(std::chrono::ceil<std::chrono::seconds>(state.phase_ends_in(now)).count(), 1));
    case Phase::running: return "Racing, " + time_left(state, now);
    case Phase::finished: break;
  }
  const Racer* seat = state.seat();
  if (seat == nullptr || seat->rank == 0) return "Standings";
  return fmt::format("Standings: you are number {}", seat->rank);
}

}  // namespace

void draw_room(Canvas& canvas, const State& state, std::string_view link, int selected, Moment now) {
  const Race& race = *state.race;
  const bool urgent = race.phase == Phase::countdown;
  canvas.centre(2, "  " + headline(state, now) + "  ",
                {Ink::plain, urgent ? Paper::cursor : Paper::plain, true});
  int y = canvas.paragraph(3, describe(race)) + 1;
  if (race.phase == Phase::lobby && !race.quick) {
    y = canvas.paragraph(y, fmt::format("Invite others with the code {}, or this link:", race.code));
    y = canvas.paragraph(y, link, kAccent) + 1;
  }
  draw_table(canvas, state, y, selected);
}

void draw_race_panel(Canvas& canvas, const State& state, Point corner, int last_row, Moment now) {
  constexpr int kLeastWidth = 12;
  constexpr int kMostWidth = 24;
  const int width = std::min(canvas.size.width - corner.x, kMostWidth);
  if (width < kLeastWidth) return;
  if (state.race_is(Phase::running)) canvas.put(corner, time_left(state, now), kFaint);

  const std::vector<Racer> racers = standings(*state.race);
  int room = (last_row - corner.y) / 2;
  bool mine_to_come = true;
  int y = corner.y + 1;
  for (int place = 0; place < std::ssize(racers) && room > 0; ++place) {
    const Racer& racer = racers[place];
    const bool mine = racer.who.id == state.me.id;
    // The last place in the panel is kept for the player, however far behind they are.
    if (room == 1 && mine_to_come && !mine) continue;
    mine_to_come = mine_to_come && !mine;
    --room;
    const std::string doing = describe(racer, Phase::running);
    canvas.put({corner.x, y++}, fit(fmt::format("{} {}", place + 1, describe(racer.who)), width),
               style_of(state, racer));
    canvas.put({corner.x, y++}, doing == "racing" ? progress_bar(racer.progress, width - 5) : "  " + doing,
               style_of(state, racer));
  }
}

}  // namespace minewire::client
