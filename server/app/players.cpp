#include "server/app/players.hpp"

#include <utility>

#include "server/wire/json_writer.hpp"

namespace minewire::app {
namespace {

// Longer than a race keeps an absent player's seat.
constexpr Millis kKeptWhileAway = Room::kAwayLimit + Millis(15'000);

constexpr size_t kMaxInMemory = 200'000;

}  // namespace

PlayerPtr Players::create(const Identity& who, const std::string& token_hash) {
  if (size() >= kMaxInMemory) throw Refusal(ErrorCode::busy, "the server is full; try again", kKeptWhileAway);
  keeper_.add_player(who, token_hash);
  return adopt({who});
}

PlayerPtr Players::adopt(store::PlayerState stored) {
  if (PlayerPtr present = find(stored.identity.id)) return present;
  auto player = std::make_shared<Player>(
      Player{.who = stored.identity, .daily_day = stored.daily_day, .away_since = loop_.now()});
  if (stored.game) {
    player->game = std::make_shared<Game>(std::move(*stored.game));
    if (player->game->terms().kind == GameKind::race) player->game->unseal();
  }
  return by_id_[player->who.id] = player;
}

PlayerPtr Players::find(const std::string& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second;
}

PlayerPtr Players::find_by_token(const std::string& token_hash) const {
  const auto found = by_token_.find(token_hash);
  return found == by_token_.end() ? nullptr : found->second;
}

void Players::attach(Session& session, const PlayerPtr& player, const std::string& token_hash) {
  detach(session);
  if (Session* old = player->session) {
    detach(*old);
    old->notify(wire::JsonWriter("replaced").finish());
    old->close(net::CloseStatus::normal);
  }
  session.player = player;
  session.token_hash = token_hash;
  player->session = &session;
  if (by_token_.emplace(token_hash, player).second) player->token_hashes.push_back(token_hash);
  keeper_.note(player);
}

void Players::detach(Session& session) {
  const PlayerPtr player = std::exchange(session.player, nullptr);
  if (!player) return;
  player->session = nullptr;
  player->away_since = loop_.now();
}

void Players::revoke(const std::string& token_hash) {
  by_token_.erase(token_hash);
}

void Players::forget(const PlayerPtr& player) {
  for (const std::string& hash : player->token_hashes) revoke(hash);
  by_id_.erase(player->who.id);
}

void Players::sweep() {
  if (keeper_.failure()) return;
  std::vector<PlayerPtr> idle;
  for (const auto& [id, player] : by_id_) {
    if (player->session == nullptr && !player->noted && loop_.now() - player->away_since > kKeptWhileAway) {
      idle.push_back(player);
    }
  }
  for (const PlayerPtr& player : idle) forget(player);
}

}  // namespace minewire::app
