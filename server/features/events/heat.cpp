#include "server/features/events/heat.hpp"

namespace minewire::features {
namespace {

// Longer than a page takes to reload, or a server to close all its connections as it stops.
constexpr Millis kReconnectPatience{5'000};

}  // namespace

Availability availability_of(const runtime::Players& players, const PlayerId& player) {
  const runtime::PlayerPtr found = players.find(player);
  if (!found || found->games.is_racing()) return Availability::unavailable;
  return found->session != nullptr ? Availability::free : Availability::dropped;
}

bool Heat::start(const Event& event, const std::vector<Identity>& watchers, const BoardCode& code,
                 Layout layout, const std::string& sponsor) {
  Lobby lobby{.settings = event.plan().race, .chat = event.head().chat, .event = event.head().id};
  lobby.muted = event.head().muted;  // the last room outlasts the event, and has the chat then
  for (const int number : field_) {
    const Entrant& entrant = event.entrant(number);
    if (!entrant.wants_rounds() ||
        availability_of(tools_.players, entrant.who.id) == Availability::unavailable) {
      continue;
    }
    racers_.push_back(number);
    lobby.members.push_back({.who = tools_.players.find(entrant.who.id)->who});
  }
  if (racers_.size() < (event.plan().is_series() ? 1 : 2)) return false;
  if (!event.plan().is_series()) lobby.settings.max_players = 2;
  for (const Identity& who : watchers) {
    if (lobby.count_spectators() < Lobby::kMaxSpectators) {
      lobby.members.push_back({.who = who, .spectator = true});
    }
  }

  room_ = rooms_.open_for_event(std::move(lobby));
  listening_ = {room_->round_counted.subscribe([this] { report(); }),
                room_->happenings.subscribe([this](const Happened& happened) {
                  if (happened.closed) room_.reset();
                  if (!under_way()) over_.publish();
                })};
  const RoomPtr runner = room_;
  runner->start(code, std::move(layout), sponsor, nullptr);
  return true;
}

Async<> Heat::until_over() {
  if (under_way()) co_await runtime::next_event(over_);
  // The room has yet to tell its members.
  co_await runtime::give_way(tools_.loop);
}

void Heat::drop_no_shows() {
  if (!room_ || room_->room().phase() != Phase::running || room_->room().round()->decided()) return;
  const RoomPtr runner = room_;
  Room& room = runner->room();
  const Instant now = tools_.loop.now();
  const bool late = now >= room.round()->starts_at() + Event::kIdlePatience;
  const auto is_awaited = [&](const Racer& racer) {
    if (!racer.in_contention()) return false;
    const std::optional<Instant> away_since = room.find(racer.who.id)->away_since;
    return racer.moved() || !(late || (away_since && now >= *away_since + kReconnectPatience));
  };
  if (std::ranges::none_of(room.round()->racers(), is_awaited)) runner->apply(room.call_time(now));
}

void Heat::cut_short() {
  if (!under_way() || room_->room().round()->decided()) return;
  const RoomPtr runner = room_;
  runner->apply(runner->room().end_round({}, tools_.loop.now()));
}

void Heat::close_room() {
  if (const RoomPtr runner = room_) runner->apply(runner->room().close(tools_.loop.now()));
}

void Heat::report() {
  const Round& round = *room_->room().round();
  if (round.called_off()) return;
  std::vector<Outcome> outcomes;
  for (const Racer& racer : round.racers()) {
    outcomes.push_back({.entrant = racers_.at(outcomes.size()),
                        .rank = racer.rank,
                        .rivals_behind = racer.points,
                        .time = racer.table->game().elapsed({}),
                        .cleared = racer.status == RacerStatus::finished,
                        .moved = racer.moved()});
  }
  decided.publish(round.id(), outcomes);
}

}  // namespace minewire::features
