#include "server/runtime/placement.hpp"

#include <spdlog/spdlog.h>

#include "server/runtime/router.hpp"

namespace minewire::runtime {
namespace {

using store::Database;
using store::Node;

// A lease is counted in rounds in which this node reached the database and the other had not beaten. So no
// two clocks are compared, and an outage of the database costs nobody their lease.
constexpr Millis kRound{1000};
constexpr int kRoundsUntilDoubt = 2;
constexpr int kRoundsOfLease = 6;

PlayerPtr load(Database& database, const std::optional<PlayerId>& id, Now now) {
  auto stored = id ? store::find_player(database, *id, now) : std::nullopt;
  if (!stored) refuse(ErrorCode::bad_token, "token is unknown or has expired; say hello without it");
  return revive(std::move(*stored));
}

[[noreturn]] void refuse_for_now() {
  throw Refusal(ErrorCode::busy, "another server is being taken over from; try again", Millis(500));
}

}  // namespace

void Placement::start() {
  Database& database = storage_.at_start();
  std::vector<Lobby> adopted;
  std::vector<EventRecord> events;
  database.transact([&] {
    adopted = store::adopt_rooms(database, storage_.node());
    events = store::adopt_events(database, storage_.node());
  });
  for (const Lobby& lobby : adopted) room_adopted.publish(lobby);
  for (EventRecord& event : events) event_adopted.publish(event);
  if (own_url_) tasks_.spawn(watch());
}

Async<PlayerPtr> Placement::bring_owner_of(store::TokenHash token, Session& session) {
  const int64_t revocations = players_.revocations();
  // A lone server only reads, so players can come back while its disk is full.
  if (own_url_) {
    std::optional<PlayerId> id;
    std::optional<Node> elsewhere;
    const Job claim = [&](Database& database) {
      id = store::find_token_owner(database, token);
      if (id) elsewhere = store::claim_player(database, *id, storage_.node());
    };
    co_await coordinate(session.address(), claim);
    if (elsewhere) co_await go_to(*elsewhere, session);
    if (id && saver_.is_leaving(*id)) refuse_for_now();
  }

  const auto read = [&, now = loop_.clocks()](Database& database) {
    return load(database, store::find_token_owner(database, token), now);
  };
  PlayerPtr player = co_await storage_.read(session.address(), read);
  if (players_.revocations() != revocations) co_return nullptr;
  co_return players_.adopt(player);
}

Async<> Placement::go_to_room(RoomCode code, bool spectator, bool seated, Session& session) {
  if (!own_url_) co_return;
  std::optional<Node> node;
  const Job find = [&, player = session.id()](Database& database) {
    // Going there costs a player their seat here, so a join that is bound to fail is refused first.
    if (const auto room = seated ? store::find_room(database, code) : std::nullopt) {
      room->lobby.check_join(player, spectator, room->phase);
    }
    node = store::find_room_node(database, code);
  };
  co_await coordinate(session.address(), find);
  if (node) co_await go_to(*node, session);
}

// Everyone waits on the oldest node, where two who come at the same moment cannot miss each other.
Async<> Placement::go_to_matchmaker(Session& session) {
  if (!own_url_) co_return;
  std::vector<Node> nodes;
  const Job find = [&](Database& database) { nodes = store::find_nodes(database); };
  co_await coordinate(session.address(), find);
  std::erase_if(nodes, [](const Node& node) { return node.id == store::kLoneNode; });
  co_await go_to(nodes.front(), session);
}

Async<std::optional<EventPhase>> Placement::go_to_event(EventId event, Session& session) {
  std::optional<EventPhase> phase;
  std::optional<Node> node;
  const Job find = [&](Database& database) {
    if (const auto found = store::find_event(database, event)) phase = found->head.phase;
    node = store::find_event_node(database, event);
  };
  co_await coordinate(session.address(), find);
  if (node) co_await go_to(*node, session);
  co_return phase;
}

Async<bool> Placement::add_event(EventHead head, std::string address) {
  const auto add = [&](Database& database) { return store::add_event(database, head, storage_.node()); };
  try {
    co_return co_await storage_.write(address, add);
  } catch (const store::StorageError&) {
    doubted_events_.insert(head.id);
    throw;
  }
}

Async<> Placement::coordinate(std::string address, const Job& job) {
  std::vector<Lobby> adopted;
  std::vector<EventRecord> events;
  const std::set<RoomCode> doubted = doubted_rooms_;
  const std::set<EventId> doubted_events = doubted_events_;
  const auto transaction = [&](Database& database) {
    for (const RoomCode& code : doubted) store::release_room(database, code, storage_.node());
    for (const EventId& event : doubted_events) store::release_event(database, event, storage_.node());
    adopted = store::adopt_rooms(database, storage_.node());
    events = store::adopt_events(database, storage_.node());
    job(database);
  };
  try {
    co_await storage_.write(address, transaction);
  } catch (const std::exception&) {
    for (const Lobby& lobby : adopted) doubted_rooms_.insert(lobby.code);
    for (const EventRecord& event : events) doubted_events_.insert(event.head.id);
    throw;
  }
  for (const RoomCode& code : doubted) doubted_rooms_.erase(code);
  for (const EventId& event : doubted_events) doubted_events_.erase(event);
  for (const Lobby& lobby : adopted) room_adopted.publish(lobby);
  for (EventRecord& event : events) event_adopted.publish(event);
}

Async<> Placement::go_to(Node node, Session& session) {
  if (node.id == storage_.node()) co_return;
  const auto seen = sightings_.find(node.id);
  const bool doubted = seen != sightings_.end() && seen->second.node.beat == node.beat &&
                       seen->second.silent_rounds >= kRoundsUntilDoubt;
  // A node at this very address is this one's crashed forerunner.
  if (doubted || node.url == own_url_ || node.id == store::kLoneNode) refuse_for_now();

  if (const PlayerPtr player = session.player_if_any()) {
    player->games.check_free("this");
    saver_.hand_over(player, node.id);
    players_.detach(session);
    players_.release(player->who.id);
    // Should the commit fail, the batch is tried again, and until then both nodes ask the client to wait.
    co_await saver_.flush();
  }
  throw Moved(node.url);
}

Async<> Placement::watch() {
  const std::string name = "watch";
  while (true) {
    std::vector<Node> nodes;
    const Job evict_and_list = [&nodes, sightings = sightings_](Database& database) {
      for (const auto& [id, sighting] : sightings) {
        if (sighting.silent_rounds >= kRoundsOfLease && store::evict_node(database, sighting.node)) {
          spdlog::warn("event=node_evicted node={} url={:?}", id, sighting.node.url);
        }
      }
      nodes = store::find_nodes(database);
    };
    try {
      co_await coordinate(name, evict_and_list);
      take_roll(nodes);
    } catch (const std::exception& error) {
      // The Saver meets the same failure, and tells the host.
      spdlog::debug("event=roll_failed cause={:?}", error.what());
    }
    co_await sleep_for(loop_, kRound);
  }
}

void Placement::take_roll(const std::vector<Node>& nodes) {
  std::map<store::NodeId, Sighting> roll;
  for (const Node& node : nodes) {
    const auto before = sightings_.find(node.id);
    const bool silent = before != sightings_.end() && before->second.node.beat == node.beat;
    roll[node.id] = {node, silent ? before->second.silent_rounds + 1 : 0};
  }
  sightings_ = std::move(roll);
}

}  // namespace minewire::runtime
