#pragma once

#include <set>

#include "server/event/entrant.hpp"
#include "server/event/plan.hpp"
#include "server/room/lobby.hpp"

namespace minewire {

// All that is stored of an event but its standings.
struct EventHead {
  EventId id;
  std::optional<PlayerId> organiser;  // none for one that the server holds
  EventPlan plan;
  Moment created_at;
  std::optional<Moment> starts_at;
  std::optional<Moment> ended_at;
  EventPhase phase = EventPhase::open;
  int rounds_played = 0;
  std::set<PlayerId> spectators;
  Roll banned;
  Roll muted;
  bool chat = true;

  // Of a running arena.
  std::optional<Moment> ends_at() const {
    if (plan.is_series() || phase != EventPhase::running) return std::nullopt;
    return *starts_at + plan.duration;
  }
};

// What a restart brings back. A round is in it only once it has finished.
struct EventRecord {
  EventHead head;
  Entrants entrants;
  EventResults results;

  // Those who hear its news.
  std::vector<PlayerId> members() const {
    std::vector<PlayerId> all(head.spectators.begin(), head.spectators.end());
    for (const auto& [number, entrant] : entrants) {
      if (entrant.attendance != Attendance::left) all.push_back(entrant.who.id);
    }
    return all;
  }
};

// What has to be stored since the last time.
struct EventChange {
  EventHead head;
  std::map<int, std::optional<Entrant>> entrants;  // none for one who left without having played
  std::vector<std::pair<int, EventResult>> results;

  void absorb_newer(EventChange newer) {
    head = std::move(newer.head);
    for (auto& [number, entrant] : newer.entrants) entrants[number] = std::move(entrant);
    results.insert(results.end(), newer.results.begin(), newer.results.end());
  }
};

}  // namespace minewire
