#pragma once

#include "common/protocol/events.hpp"
#include "server/event/event.hpp"

namespace minewire::wire {

// These refuse a bad setting with its cause.
EventPlan plan_of(const request::EventCreate& request);
std::optional<Moment> start_of(const request::EventCreate& request, Moment now);

// What a host writes: an object with the fields of event_create and `every_ms`, or a list of those.
std::vector<Recurrence> recurrences_of(std::string_view json_text);

EventId event_id_of(std::string_view typed);

protocol::EventFacts facts_of(const EventHead& head, int players);
protocol::EventStanding standing_of(const Entrant& entrant, int rank, std::span<const EventResult> results);

// Without the standings.
message::Event event_message(const EventHead& head, int players, Moment now);

// What an event's members are sent, which has a limit on its size however large the event grows.
using IsConnected = std::function<bool(const PlayerId&)>;
message::Event event_message(const Event& event, const IsConnected& is_connected, Moment now);
protocol::EventStanding own_standing(const Event& event, const Entrant& entrant);

// The whole standings. A series has each round's points too.
std::string standings_csv(const EventRecord& event);

}  // namespace minewire::wire
