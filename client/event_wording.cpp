#include "client/event_wording.hpp"

#include "client/wording.hpp"

namespace minewire::client {
namespace {

using protocol::EntrantStatus;

std::string next_in_series(const State& state, SteadyTime now) {
  const message::Event& event = *state.event;
  const std::string round =
      fmt::format("Round {} of {}", event.round.value_or(1), event.facts.rounds.value_or(1));
  if (!event.next_round_in_ms) return round + " is under way.";
  const Millis left = state.left_of(*event.next_round_in_ms, now);
  return round +
         (left > Millis{} ? fmt::format(" starts in {}.", clock_time(left)) : " waits for its players.");
}

std::string next_in_arena(const State& state, SteadyTime now) {
  const std::string left =
      clock_time(state.left_of(state.event->ends_in_ms.value_or(Millis{}), now)) + " left.";
  const bool waits = state.entered() && !state.place_is(EntrantStatus::paused) && !state.race;
  return left + (waits ? " Looking for your next rival." : "");
}

}  // namespace

std::string describe(const protocol::EventFacts& facts) {
  if (facts.format == EventFormat::arena) {
    return fmt::format("{}: an arena of {}", facts.name, clock_time(facts.duration_ms.value_or(Millis{})));
  }
  std::string text =
      fmt::format("{}: a series of {}", facts.name, counted(facts.rounds.value_or(1), "round"));
  for (const protocol::Cut& cut : facts.cuts.value_or(std::vector<protocol::Cut>())) {
    text += fmt::format(", {} go on after round {}", cut.keep, cut.after);
  }
  return text;
}

std::string describe_what_comes_next(const State& state, SteadyTime now) {
  const message::Event& event = *state.event;
  if (state.event_is(EventPhase::finished)) {
    if (event.standings.empty() || event.facts.rounds_played == 0) return "The event is over.";
    return fmt::format("The event is over, and {} has won.", describe(event.standings.front().player));
  }
  std::string text;
  if (state.event_is(EventPhase::running)) {
    text = event.facts.format == EventFormat::series ? next_in_series(state, now) : next_in_arena(state, now);
  } else if (event.starts_in_ms) {
    text = fmt::format("It starts in {}.", clock_time(state.left_of(*event.starts_in_ms, now)));
  } else {
    text = state.organises() ? "It waits for you to start it." : "Waiting for the organiser to start.";
  }
  if (state.place_is(EntrantStatus::paused)) return text + " You are paused.";
  if (state.place_is(EntrantStatus::out)) return text + " You are out, and watch.";
  return text + (state.entered() ? "" : " You are watching.");
}

std::string describe_place(const protocol::EventStanding& place) {
  std::string text;
  if (!place.rounds.empty()) {
    const protocol::RoundResult& last = place.rounds.back();
    text = fmt::format("Your last round: place {}{}, {}. ", last.rank,
                       last.cleared ? fmt::format(" in {} s", seconds(last.time_ms, 3)) : "",
                       counted(last.points, "point"));
  }
  return text + fmt::format("You are number {} with {}.", place.rank, counted(place.points, "point"));
}

std::string describe_status(const protocol::EventStanding& row) {
  if (row.cut_after) return fmt::format("out after round {}", *row.cut_after);
  return row.status && row.status != EntrantStatus::waiting ? std::string(name_of(*row.status)) : "";
}

}  // namespace minewire::client
