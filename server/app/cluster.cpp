#include "server/app/cluster.hpp"

#include <spdlog/spdlog.h>

namespace minewire::app {
namespace {

using store::Database;
using store::Node;

// A lease is counted in rounds in which this node reached the database and the other had not beaten. So no
// two clocks are compared, and an outage of the database costs nobody their lease.
constexpr Millis kRound{1000};
constexpr int kRoundsUntilDoubt = 2;
constexpr int kRoundsOfLease = 6;

store::PlayerState load(Database& database, const std::optional<std::string>& id) {
  auto stored = id ? store::find_player(database, *id) : std::nullopt;
  if (!stored) refuse(ErrorCode::bad_token, "token is unknown or has expired; say hello without it");
  return std::move(*stored);
}

[[noreturn]] void refuse_for_now() {
  throw Refusal(ErrorCode::busy, "another server is being taken over from; try again", Millis(500));
}

}  // namespace

Cluster::Cluster(Services& services, Races& races, const Options& options)
    : services_(services), races_(races), own_url_(options.socket_url) {
  Database& database = services.keeper.at_start();
  database.transact([&] { races.reopen(store::adopt_rooms(database, services.keeper.node())); });
  if (own_url_) watch();
}

template <class Job, class Then>
void Cluster::coordinate(Job job, Then then) {
  auto adopted = std::make_shared<std::vector<Lobby>>();
  services_.keeper.write(
      [adopted, doubted = doubted_rooms_, job = std::move(job),
       own = services_.keeper.node()](Database& database) {
        for (const std::string& code : doubted) store::release_room(database, code, own);
        *adopted = store::adopt_rooms(database, own);
        return job(database);
      },
      [this, adopted, doubted = doubted_rooms_, then = std::move(then)](auto&& outcome) mutable {
        if (outcome.value) {
          for (const std::string& code : doubted) doubted_rooms_.erase(code);
          races_.reopen(*adopted);
        } else {
          for (const Lobby& lobby : *adopted) doubted_rooms_.insert(lobby.code);
        }
        then(std::forward<decltype(outcome)>(outcome));
      });
}

void Cluster::with_player(Session& session, Whose whose, std::function<void(const PlayerPtr&)> step) {
  const auto adopt = [this, step = std::move(step)](store::PlayerState stored) {
    if (services_.keeper.is_leaving(stored.identity.id)) refuse_for_now();
    step(services_.players.adopt(std::move(stored)));
  };
  // A lone server only reads, so players can come back while its disk is full.
  if (!own_url_) {
    return services_.keeper.read([whose](Database& database) { return load(database, whose(database)); },
                                 session.then(adopt));
  }

  using Found = std::variant<Node, store::PlayerState>;
  coordinate(
      [whose = std::move(whose), own = services_.keeper.node()](Database& database) -> Found {
        const std::optional<std::string> id = whose(database);
        if (auto owner = id ? store::claim_player(database, *id, own) : std::nullopt) return *owner;
        return load(database, id);
      },
      session.then([this, &session, adopt](Found found) {
        if (const Node* owner = std::get_if<Node>(&found)) return send_away(session, *owner);
        adopt(std::get<store::PlayerState>(std::move(found)));
      }));
}

void Cluster::at_room(Session& session, const std::string& code, bool spectator, net::Task step) {
  if (races_.rooms().contains(code)) return step();
  const std::string& player = session.player->who.id;
  // Going there costs a player their seat here, so a join that is bound to fail is refused first.
  const auto find = [=, seated = races_.room_of(player) != nullptr](Database& database) {
    if (const auto room = seated ? store::find_room(database, code) : std::nullopt) {
      room->lobby.check_join(player, spectator, room->phase);
    }
    return store::find_room_node(database, code);
  };
  at_node(session, find, std::move(step));
}

// Everyone waits on the oldest node, where two who come at the same moment cannot miss each other.
void Cluster::at_matchmaker(Session& session, net::Task step) {
  const auto oldest = [](Database& database) {
    std::vector<Node> nodes = store::find_nodes(database);
    std::erase_if(nodes, [](const Node& node) { return node.id == store::kLoneNode; });
    return nodes.front();
  };
  at_node(session, oldest, std::move(step));
}

void Cluster::at_node(Session& session, std::function<std::optional<Node>(Database&)> find, net::Task step) {
  if (!own_url_) return step();
  coordinate(std::move(find),
             session.then([this, &session, step = std::move(step)](const std::optional<Node>& node) {
               node && node->id != services_.keeper.node() ? send_away(session, *node) : step();
             }));
}

void Cluster::send_away(Session& session, const Node& node) {
  const auto seen = sightings_.find(node.id);
  const bool doubted = seen != sightings_.end() && seen->second.node.beat == node.beat &&
                       seen->second.silent_rounds >= kRoundsUntilDoubt;
  // A node at this very address is this one's crashed forerunner.
  if (doubted || node.url == own_url_ || node.id == store::kLoneNode) refuse_for_now();
  if (!session.player) return session.redirect(node.url);

  const PlayerPtr player = session.player;
  races_.check_free(*player, "this");
  races_.expel(player->who.id);
  services_.players.detach(session);
  services_.players.forget(player);
  services_.keeper.hand_over(*player, node.id);
  // Should the commit fail, the batch is tried again, and until then both nodes ask the client to wait.
  services_.keeper.flush(session.afterward([&session, url = node.url] { session.redirect(url); }));
}

void Cluster::watch() {
  std::vector<Node> expired;
  for (const auto& [id, sighting] : sightings_) {
    if (sighting.silent_rounds >= kRoundsOfLease) expired.push_back(sighting.node);
  }
  coordinate(
      [expired](Database& database) {
        for (const Node& node : expired) {
          if (store::evict_node(database, node)) {
            spdlog::warn("event=node_evicted node={} url={:?}", node.id, node.url);
          }
        }
        return store::find_nodes(database);
      },
      [this](const net::Outcome<std::vector<Node>>& outcome) {
        if (outcome.value) take_roll(*outcome.value);
        services_.loop.after(kRound, [this] { watch(); });
      });
}

void Cluster::take_roll(const std::vector<Node>& nodes) {
  std::map<store::NodeId, Sighting> roll;
  for (const Node& node : nodes) {
    const auto before = sightings_.find(node.id);
    const bool silent = before != sightings_.end() && before->second.node.beat == node.beat;
    roll[node.id] = {node, silent ? before->second.silent_rounds + 1 : 0};
  }
  sightings_ = std::move(roll);
}

}  // namespace minewire::app
