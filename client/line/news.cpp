#include "client/line/news.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "client/coop_wording.hpp"
#include "client/event_wording.hpp"
#include "client/line/printing.hpp"
#include "client/wording.hpp"

namespace minewire::client {
namespace {

constexpr size_t kLeadersTold = 10;

std::string racer_line(const message::Race& race, const protocol::Racer& racer) {
  std::string mark = racer.finish ? fmt::format("{}. ", racer.finish->rank) : "";
  std::string doing = describe(racer, race.phase);
  if (racer.colour) mark = letter_of(*racer.colour) + " ";
  if (race.settings.mode == RoomMode::coop && doing == "racing") doing = "playing";
  return fmt::format("  {}{}: {}{}", mark, describe(racer.who), doing,
                     racer.who.id == race.host ? ", host" : "");
}

std::string share_lines(const std::vector<protocol::Share>& shares) {
  std::string lines = "Shares:";
  for (const protocol::Share& share : shares) {
    lines += fmt::format("\n  {} {}: {}, 3BV {}, {}, {}", letter_of(share.colour), describe(share.player),
                         counted(share.cells, "cell"), share.bbbv, counted(share.flags, "flag"),
                         counted(share.mines, "mine"));
  }
  return lines;
}

std::string room_lines(const State& state, const message::Race& race) {
  constexpr auto kHeadings = std::to_array({"Lobby", "Get ready", "Racing", "Standings"});
  if (race.shares) return share_lines(*race.shares);
  const char* heading = kHeadings.at(static_cast<size_t>(race.phase));
  if (state.awaits_opponent()) heading = "Waiting for an opponent";
  if (state.together() && race.phase == Phase::running) heading = "Playing";
  std::string news = fmt::format("{}: {}{}", heading, describe(race.settings), describe_restrictions(race));
  for (const protocol::Racer& racer : race.phase == Phase::finished ? by_place(race) : race.players) {
    news += "\n" + racer_line(race, racer);
  }
  if (race.event) return news;
  if (race.spectators > 0) news += "\n  " + describe_watchers(state);
  if (!overall(race).empty()) news += "\nOverall:";
  for (const auto& [rank, player, score] : overall(race)) {
    news += fmt::format("\n  {}. {}: {}", rank, describe(player), counted(score, "point"));
  }
  if (race.voided.value_or(false)) news += fmt::format("\n{}", kVoided);
  return news;
}

void print_event(const State& state, size_t rows) {
  const message::Event& event = *state.event;
  say(fmt::format("Event {}, with {}.", describe(event.facts), counted(event.facts.players, "player")));
  for (const protocol::EventStanding& row :
       std::span(event.standings).first(std::min(rows, event.standings.size()))) {
    const std::string status = describe_status(row);
    say(fmt::format("  {}. {}: {}{}{}", row.rank, describe(row.player), counted(row.points, "point"),
                    status.empty() ? "" : ", ", status));
  }
  say(describe_what_comes_next(state, Clock::now()));
}

void print_waiting_game(const State& state) {
  if (const auto waiting = state.waiting_game()) {
    say(fmt::format("Type resume to go back to {}.", describe(*waiting)));
  }
}

}  // namespace

void News::report(const Incoming& heard, const Walkthrough& walkthrough) {
  if (heard.is<message::Kicked>() || heard.is<message::EventKicked>()) {
    say(heard.is<message::Kicked>() ? "The host removed you from the race."
                                    : "The organiser removed you from the event.");
    print_waiting_game(state_);
  }
  if (heard.is<message::Game>() && !heard.is_reply) print_game(*state_.game);
  if (const auto* race = heard.as<message::Race>(); race != nullptr && !heard.answers<request::RaceLeave>()) {
    if (state_.race || race->phase == Phase::finished) report_room(*race);
    report_freezes();
  }
  if (heard.is<message::Event>()) report_event();
  if (heard.is<message::EventPlace>()) report_place();
  // The prefix keeps anybody's words from passing for a line of ours.
  if (const auto* said = heard.as<message::Said>()) say("Chat " + describe(*said));
  report_friends(heard, walkthrough);
}

void News::report_friends(const Incoming& heard, const Walkthrough& walkthrough) const {
  if (const auto* look = heard.as<message::Look>()) say(describe_look(state_, look->at));
  if (const auto* hint = heard.as<message::Hint>(); hint != nullptr && hint->by) {
    print_slide("Hint for " + describe_friend(state_, *hint->by), walkthrough.answer());
  }
  const auto* update = heard.as<message::Update>();
  if (update == nullptr || !update->by) return;
  if (const std::string move = describe_move(state_, *update); !move.empty()) say(move);
  if (update->progress.result) return print_game(*state_.game);
  if (hits_a_mine(*update)) say(fmt::format("Lives: {}", update->progress.lives.value_or(0)));
}

void News::report_room(const message::Race& race) {
  std::string news = room_lines(state_, race);
  if (news == room_) return;
  say(news);
  room_ = std::move(news);
  if (!race.event && (race.phase == Phase::finished || race.phase == Phase::lobby)) {
    print_waiting_game(state_);
  }
}

void News::report_freezes() {
  const std::set<PlayerId> before = std::exchange(frozen_, {});
  if (!state_.race) return;
  for (const protocol::Racer& racer : state_.race->players) {
    if (!(racer.frozen_ms > Millis{}) || racer.who.id == state_.me.id) continue;
    frozen_.insert(racer.who.id);
    if (!before.contains(racer.who.id)) {
      say(fmt::format("{} is frozen for {} s.", describe(racer.who), seconds(*racer.frozen_ms, 1)));
    }
  }
}

// An arena's standings change all the time, so they are told once after each round that the player saw.
void News::report_event() {
  if (!state_.event || (state_.race && state_.race->event && state_.in_event())) return;
  const protocol::EventFacts& facts = state_.event->facts;
  const std::string stage = fmt::format(
      "{} {} {} {} {}", name_of(facts.phase), state_.last_round ? state_.last_round->race.text : "",
      state_.event->round.value_or(0), state_.place_is(protocol::EntrantStatus::paused),
      facts.phase == EventPhase::open ? facts.players : 0);
  if (std::exchange(event_stage_, stage) != stage) print_event(state_, kLeadersTold);
}

void News::report_place() {
  if (!state_.place || state_.place->played == 0) return;
  const std::string place = describe_place(*state_.place);
  if (std::exchange(place_, place) != place) say(place);
}

void News::print_all() {
  room_ = event_stage_ = place_ = "";
  report_event();
  report_place();
  if (state_.race) report_room(*state_.race);
  if (!state_.race) print_waiting_game(state_);
  if (!state_.game || (state_.race && !state_.has_race_game())) return;
  if (!state_.race) say(describe(state_.game->spec));
  print_game(*state_.game);
}

void News::print_company() const {
  if (state_.event) print_event(state_, state_.event->standings.size());
  if (state_.place) say(describe_place(*state_.place));
  if (!state_.race) return;
  say("In the room:");
  for (const protocol::Racer& racer : state_.race->players) {
    std::string line = racer_line(*state_.race, racer);
    if (state_.race_is(Phase::running) && !state_.together()) {
      line += fmt::format(", {}%", percent(racer.progress));
    }
    if (!round_trip(racer).empty()) line += ", round trip " + round_trip(racer);
    if (state_.has_race_game() && state_.game->pointers.contains(racer.who.id)) {
      const Point at = state_.game->pointers.at(racer.who.id);
      line += fmt::format(", pointing at {} {}", at.x, at.y);
    }
    say(line);
  }
  if (state_.race->spectators > 0) say("  " + describe_watchers(state_));
}

}  // namespace minewire::client
