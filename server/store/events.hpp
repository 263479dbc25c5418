#pragma once

#include "server/event/record.hpp"
#include "server/store/database.hpp"
#include "server/store/node_id.hpp"

// An event is a node's until it has finished, as a room is. Then it is kept for good.
namespace minewire::store {

// False if its id is taken, or for one that the server holds, if another node has added it already.
bool add_event(Database& database, const EventHead& head, NodeId own);

// Does nothing to an event that is no longer this node's.
void save_event(Database& database, const EventChange& change, NodeId own);

// Takes the unfinished events that have no node, and those of their members who have none.
std::vector<EventRecord> adopt_events(Database& database, NodeId own);
void release_event(Database& database, const EventId& event, NodeId own);

struct ListedEvent {
  EventHead head;
  int players = 0;
};

std::optional<ListedEvent> find_event(Database& database, const EventId& event);
Entrants find_entrants(Database& database, const EventId& event);
std::vector<EventResult> find_results(Database& database, const EventId& event, const Entrant& entrant);

// Those that are running, and then those to come, the soonest first.
Paged<ListedEvent> find_public_events(Database& database, Page page);

struct Participation {
  ListedEvent event;
  std::optional<int> rank;
  int points = 0;
};

// The latest first. Whoever has an event's id can join it, so until one that is not public has finished, it
// is among these only for the player's `own` eyes.
Paged<Participation> find_participations(Database& database, const PlayerId& player, bool own, Page page);

// A deleted player's rows stay, without them.
void vacate_event_entries(Database& database, const PlayerId& player);

// Gives an account a guest's rows in finished events, except where both took part.
void merge_event_entries(Database& database, const PlayerId& guest, const PlayerId& account);

}  // namespace minewire::store
