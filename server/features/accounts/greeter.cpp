#include "server/features/accounts/greeter.hpp"

#include "common/name.hpp"
#include "common/text.hpp"
#include "server/features/accounts/look_alikes.hpp"
#include "server/features/play/moves.hpp"
#include "server/game/digest.hpp"
#include "server/runtime/secrets.hpp"
#include "server/wire/games.hpp"

namespace minewire::features {

using runtime::PlayerPtr;

store::TokenHash hash_of(std::string_view token) {
  return {sha256_hex(token)};
}

Greeter::Greeter(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, runtime::Storage& storage,
                 runtime::Saver& saver, runtime::Players& players, runtime::Placement& placement,
                 Passwords& passwords, Door& door, Directory& rooms)
    : loop_(loop),
      limits_(limits),
      storage_(storage),
      saver_(saver),
      players_(players),
      placement_(placement),
      passwords_(passwords),
      door_(door),
      rooms_(rooms) {
  router.add(*this, &Greeter::hello, {.before_hello = true});
  router.add(*this, &Greeter::ping, {.before_hello = true});
}

message::Pong Greeter::ping(Session&, const request::Ping&) {
  return {};
}

Async<message::Welcome> Greeter::hello(Session& session, request::Hello request) {
  if (session.player_if_any()) refuse(ErrorCode::not_allowed, "this connection has said hello already");
  if (request.protocol != protocol::kVersion) {
    refuse(ErrorCode::unsupported_protocol, "protocol is {}, but this server speaks {}",
           excerpt(request.protocol), protocol::kVersion);
  }
  std::optional<std::string> name = request.name ? std::optional(clean_name(*request.name)) : std::nullopt;
  const bool bot = request.bot.value_or(false);

  if (!request.token) {
    door_.check_invite(request.invite, session.address());
    limits_.take(runtime::Limit::new_guests, session.address());
  } else if (name) {
    limits_.take(runtime::Limit::api_calls, session.address());
  }
  if (name) name = co_await usable_name(*name, session.address());

  if (!request.token) {
    const std::string token = runtime::new_token();
    const Identity who{
        .id = runtime::new_player_id(), .name = name.value_or(runtime::new_guest_name()), .bot = bot};
    const PlayerPtr guest = players_.create(who, hash_of(token));
    // The token has to work everywhere, and after a crash, from the moment that the player has it. While the
    // database is known to fail, they play on and it follows later.
    if (!saver_.failure()) co_await saver_.flush();
    co_return welcome(session, guest, token);
  }

  const PlayerPtr player = co_await owner_of(*request.token, session);
  player->permissions.check_not_banned();
  if (name && !player->who.account && !player->permissions.name_locked) player->who.name = *name;
  if (bot && !std::exchange(player->who.bot, true)) player->games.note_program();
  co_return welcome(session, player, *request.token);
}

Async<PlayerPtr> Greeter::owner_of(std::string token, Session& session) {
  const store::TokenHash hash = hash_of(token);
  while (true) {
    const int64_t revocations = players_.revocations();
    PlayerPtr player = players_.find(hash);
    if (!player) {
      // This costs the database as much as an API call does.
      limits_.take(runtime::Limit::api_calls, session.address());
      player = co_await placement_.bring_owner_of(hash, session);
      if (!player) continue;
    }
    co_await result_known(player->games.current());
    if (players_.revocations() == revocations && !player->gone) co_return player;
  }
}

Async<bool> Greeter::is_for_guests(std::string name, std::string address) {
  if (saver_.failure()) co_return true;
  const auto is_free = [&](store::Database& database) { return !find_passed_for(database, name); };
  try {
    co_return co_await storage_.read(address, is_free);
  } catch (const store::StorageError&) {
    co_return true;
  }
}

// A name is no reason to turn a hello away: it may be that of the account that the player is about to sign in
// to, or have come in a rush that leaves no time to check it.
Async<std::optional<std::string>> Greeter::usable_name(std::string name, std::string address) {
  try {
    const bool allowed = co_await is_for_guests(name, address);
    co_return allowed ? std::optional(name) : std::nullopt;
  } catch (const Refusal&) {
    co_return std::nullopt;
  }
}

message::Welcome Greeter::welcome(Session& session, const PlayerPtr& player, const std::string& token) {
  if (!session.is_open() || player->gone) {
    throw Refusal(ErrorCode::busy, "the player has just gone; try again", Millis{});
  }
  player->permissions.check_not_banned();
  players_.attach(session, player, hash_of(token));
  if (player->who.account) passwords_.trust(player->who.name, session.address());

  message::Welcome reply{.protocol = protocol::kVersion,
                         .version = MINEWIRE_VERSION,
                         .token = token,
                         .player = player->who,
                         .set_aside = wire::set_aside_of(player->games),
                         .site = door_.site()};
  if (player->permissions.moderator) reply.moderator = true;
  if (player->games.current()) {
    reply.game = wire::current_game_message(player->games, player->who.id, loop_.clocks());
  }
  if (const RoomPtr runner = rooms_.room_of(player->who.id)) reply.race = runner->message();
  welcoming.publish(reply);
  return reply;
}

}  // namespace minewire::features
