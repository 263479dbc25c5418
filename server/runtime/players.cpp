#include "server/runtime/players.hpp"

#include "common/protocol/accounts.hpp"

namespace minewire::runtime {
namespace {

using namespace std::chrono_literals;

constexpr Millis kKeptWhileAway = 75s;
constexpr size_t kMaxInMemory = 200'000;

}  // namespace

PlayerPtr revive(store::StoredPlayer stored) {
  auto player = std::make_shared<Player>(
      Player{.who = stored.who, .permissions = stored.permissions, .saved = SavedGames(stored.games)});
  TablePtr current;
  std::vector<TablePtr> aside;
  for (store::HeldGame& game : stored.games) {
    (game.aside > 0 ? aside.emplace_back() : current) =
        std::make_shared<Table>(std::move(game.record), stored.who.id);
  }
  player->games = PlayerGames(std::move(current), std::move(aside), stored.daily_day);
  return player;
}

Players::Players(net::Loop& loop, Saver& saver)
    : loop_(loop),
      saver_(saver),
      clocks_(loop.clocks()),
      subscriptions_{saver.deleted.subscribe([this](const PlayerId& id) { erase(id); }),
                     saver.amended.subscribe([this](const store::Amendment& change) { amend(change); }),
                     saver.lost.subscribe([this](const PlayerId& id) { release(id); })} {}

PlayerPtr Players::create(const Identity& who, const store::TokenHash& token) {
  if (size() >= kMaxInMemory) throw Refusal(ErrorCode::busy, "the server is full; try again", kKeptWhileAway);
  saver_.add_player(who, token);
  return adopt(revive({who}));
}

PlayerPtr Players::adopt(const PlayerPtr& revived) {
  revived->away_since = loop_.now();
  return by_id_.try_emplace(revived->who.id, revived).first->second;
}

PlayerPtr Players::find(const PlayerId& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second;
}

PlayerPtr Players::find(const store::TokenHash& token) const {
  const auto found = by_token_.find(token);
  return found == by_token_.end() ? nullptr : found->second;
}

Session* Players::session_of(const PlayerId& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second->session;
}

void Players::attach(Session& session, const PlayerPtr& player, const store::TokenHash& token) {
  if (session.player_ != player) detach(session);
  if (Session* old = player->session; old != nullptr && old != &session) {
    old->player_.reset();
    old->room_news.reset();
    old->notify(message::Replaced{});
    old->close(net::CloseStatus::normal);
  }
  session.player_ = player;
  session.token_ = token;
  player->session = &session;
  player->address = session.address();
  if (by_token_.emplace(token, player).second) player->tokens.push_back(token);
  saver_.note_all_of(player);
  arrived.publish(session);
}

void Players::detach(Session& session) {
  const PlayerPtr player = std::exchange(session.player_, nullptr);
  if (!player) return;
  session.room_news.reset();
  player->session = nullptr;
  player->away_since = loop_.now();
  dropped.publish(player->who.id);
}

void Players::rename(const PlayerPtr& player, const Identity& who) {
  player->who = who;
  saver_.note_all_of(player);
  renamed.publish(who);
}

void Players::revoke(const PlayerPtr& player,
                     const std::function<bool(const store::TokenHash&)>& is_revoked) {
  ++revocations_;
  for (const store::TokenHash& token : player->tokens) {
    if (is_revoked(token)) by_token_.erase(token);
  }
  std::erase_if(player->tokens, is_revoked);
  if (player->session != nullptr && is_revoked(player->session->token())) sign_out(*player->session);
}

void Players::erase(const PlayerId& id) {
  erased.publish(id);
  release(id);
  saver_.purge(id);
}

void Players::release(const PlayerId& id) {
  ++revocations_;
  departed.publish(id);
  const PlayerPtr player = find(id);
  if (!player) return;
  if (player->session != nullptr) sign_out(*player->session);
  forget(player);
}

void Players::amend(const store::Amendment& amendment) {
  const auto& [who, permissions, is_renamed, revoked, win] = amendment;
  ++revocations_;
  // A room may keep a seat for one who is not in memory.
  if (permissions.banned) departed.publish(who.id);
  const PlayerPtr player = find(who.id);
  if (!player) {
    if (is_renamed) renamed.publish(who);
    return;
  }

  player->permissions = permissions;
  if (const TablePtr& table = player->games.current(); table && win && table->id() == win->game) {
    table->rule(win->reason);
  }
  if (is_renamed) {
    Identity known = player->who;
    known.name = who.name;
    rename(player, known);
  }
  if (revoked) {
    return revoke(player, [&](const store::TokenHash& token) { return token == amendment.revoked; });
  }

  Session* session = player->session;
  if (session == nullptr) return;
  session->notify(message::Amended{
      .player = player->who, .moderator = permissions.moderator, .banned = permissions.banned});
  if (permissions.banned) {
    detach(*session);
    session->close(net::CloseStatus::policy);
  }
}

void Players::sign_out(Session& session) {
  detach(session);
  session.notify(message::SignedOut{});
  session.close(net::CloseStatus::normal);
}

void Players::forget(const PlayerPtr& player) {
  player->gone = true;
  for (const store::TokenHash& token : player->tokens) by_token_.erase(token);
  by_id_.erase(player->who.id);
}

void Players::sweep() {
  const Instant now = loop_.now();
  const bool restamp = calendar_was_set();
  std::vector<PlayerPtr> idle;
  for (const auto& [id, player] : by_id_) {
    if (restamp) saver_.note_all_of(player);
    if (player->games.undo_expired(now)) {
      player->games.end_undo();
      saver_.note(player);
    }
    const bool stored = !player->noted && !player->in_journal && saver_.is_stored(id);
    if (player->session == nullptr && stored && now - player->away_since > kKeptWhileAway) {
      idle.push_back(player);
    }
  }
  for (const PlayerPtr& player : idle) forget(player);
}

void Players::note_loose_ends() {
  const bool restamp = calendar_was_set();
  for (const auto& [id, player] : by_id_) {
    if (restamp) player->saved.mark_stale();
    player->games.end_undo();
    saver_.note(player);
  }
}

// A running clock is stored as the date on which it started, which is wrong once the host has set the date.
bool Players::calendar_was_set() {
  const Now now = loop_.clocks();
  if (std::chrono::abs(now.moment - clocks_.moment_of(now.instant)) < 1s) return false;
  clocks_ = now;
  return true;
}

}  // namespace minewire::runtime
