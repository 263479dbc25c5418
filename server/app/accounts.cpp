#include "server/app/accounts.hpp"

#include "common/text.hpp"
#include "server/app/secrets.hpp"
#include "server/game/digest.hpp"
#include "server/wire/game_requests.hpp"

namespace minewire::app {
namespace {

using store::Database;
using wire::Request;

constexpr int kProtocol = 1;

// ASCII only, so that no two usernames can look alike by borrowing letters from another script.
std::string read_username(const Request& request) {
  std::string username(trim(request.need_text("username")));
  const bool plain =
      ascii_lower(username).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  if (!plain || username.size() < 3 || username.size() > 24) {
    refuse(ErrorCode::bad_request, "username must be 3 to 24 of the characters A-Z, a-z, 0-9, _ and -");
  }
  return username;
}

std::string read_new_password(const Request& request, std::string_view field) {
  const std::string_view password = request.need_text(field);
  if (const size_t length = count_characters(password); length < 8 || length > 128) {
    refuse(ErrorCode::bad_request, "{} has {} characters, but must have 8 to 128", field, length);
  }
  return std::string(password);
}

std::string player_message(const Identity& who) {
  wire::JsonWriter out("player");
  wire::write_identity(out.object("player"), who);
  return out.finish();
}

std::string signed_out_message() {
  return wire::JsonWriter("signed_out").finish();
}

}  // namespace

Accounts::Accounts(Services& services, Races& races, Cluster& cluster)
    : services_(services), races_(races), cluster_(cluster) {
  services.keeper.on_deleted([this](const std::string& player) { forget(player); });
}

void Accounts::hello(Session& session, const Request& request) {
  if (session.player) refuse(ErrorCode::not_allowed, "this connection has said hello already");
  if (const int64_t protocol = request.need_integer("protocol"); protocol != kProtocol) {
    refuse(ErrorCode::unsupported_protocol, "protocol is {}, but this server speaks {}", excerpt(protocol),
           kProtocol);
  }
  const std::optional<std::string> name = wire::read_name(request);
  const bool bot = request.boolean("bot").value_or(false);
  if (!request.has("token")) {
    services_.limits.take(Limit::new_guests, session.address(), services_.now());
    const std::string token = new_token();
    const Identity who{.id = new_id('p'), .name = name.value_or(new_guest_name()), .bot = bot};
    const PlayerPtr player = services_.players.create(who, sha256_hex(token));
    if (!services_.keeper.in_cluster()) return welcome(session, player, token);
    // The token has to work on every node from the moment that the player has it.
    return services_.keeper.flush(
        session.afterward([=, this, &session] { welcome(session, player, token); }));
  }

  const std::string token(request.need_text("token"));
  const auto come_back = [=, this, &session](const PlayerPtr& player) {
    if (name && !player->who.account) player->who.name = *name;
    if (bot) player->who.bot = true;
    if (bot && player->game && !player->game->terms().bot) player->game->unrank(Unranked::help);
    welcome(session, player, token);
  };
  const std::string hash = sha256_hex(token);
  if (const PlayerPtr player = services_.players.find_by_token(hash)) return come_back(player);
  // This costs the database as much as an API call does.
  services_.limits.take(Limit::api_calls, session.address(), services_.now());
  cluster_.with_player(
      session, [hash](Database& database) { return store::find_token_owner(database, hash); }, come_back);
}

void Accounts::welcome(Session& session, const PlayerPtr& player, const std::string& token) {
  // The player joins the session only afterward, so that no event can come before the welcome.
  services_.when_stored(session, *player, [this, &session, player, token] {
    if (services_.players.find(player->who.id) != player) {
      throw Refusal(ErrorCode::busy, "the player has just gone to another server; try again", Millis{});
    }
    disconnect(session);
    services_.players.attach(session, player, sha256_hex(token));
    races_.on_return(player);

    wire::JsonWriter out("welcome");
    out.add("protocol", kProtocol).add("version", MINEWIRE_VERSION).add("token", token);
    wire::write_identity(out.object("player"), player->who);
    out.close();
    if (player->game) {
      wire::write_game(out.object("game").add("type", "game"), races_.view_of(*player, services_.now()));
      out.close();
    }
    races_.write_room_of(out, *player);
    session.reply(out.finish());
  });
}

void Accounts::disconnect(Session& session) {
  const PlayerPtr player = session.player;
  services_.players.detach(session);
  if (player) races_.on_away(*player);
}

void Accounts::rename(Session& session, const Request& request) {
  Player& player = *session.player;
  const std::string name = Request::need("name", wire::read_name(request));
  if (player.who.account) refuse(ErrorCode::not_allowed, "an account's name is its username");
  player.who.name = name;
  services_.keeper.note(session.player);
  session.reply(player_message(player.who));
  races_.on_renamed(player);
}

void Accounts::sign_up(Session& session, const Request& request) {
  const std::string username = read_username(request);
  const std::string password = read_new_password(request, "password");
  const PlayerPtr player = session.player;
  if (player->who.account) refuse(ErrorCode::not_allowed, "you have an account already");
  services_.limits.take(Limit::password_attempts, session.address(), services_.now());

  const auto save = [=, this, &session](const std::string& hash) {
    write(
        session,
        [=, id = player->who.id](Database& database) { store::make_account(database, id, username, hash); },
        [this, player, username] {
          player->who.name = username;
          player->who.account = true;
          races_.on_renamed(*player);
        },
        [&session, player] { session.reply(player_message(player->who)); });
  };
  services_.hashers.run([password] { return hash_password(password); }, session.then(save));
}

void Accounts::check_password(Session& session, const std::string& username, const std::string& password,
                              std::function<void(const std::string&)> step) {
  services_.limits.take(Limit::password_attempts, session.address(), services_.now());
  services_.limits.take(Limit::account_attempts, ascii_lower(username), services_.now());
  const auto verify = [this, &session, password,
                       step = std::move(step)](const std::optional<store::Credentials>& found) {
    services_.hashers.run(
        [found, password] {
          if (found && password_matches(found->password_hash, password)) return found->player;
          refuse(ErrorCode::bad_credentials, "the username or the password is wrong");
        },
        session.then(step));
  };
  services_.keeper.read(
      [username](Database& database) { return store::find_credentials(database, username); },
      session.then(verify));
}

void Accounts::sign_in(Session& session, const Request& request) {
  const std::string username = read_username(request);
  const std::string password(request.need_text("password"));
  races_.check_free(*session.player, "signing in");
  check_password(session, username, password, [this, &session](const std::string& id) {
    const std::string token = new_token();
    const auto become = [this, &session, token](const PlayerPtr& player) {
      if (session.player != player) races_.expel(session.player->who.id);
      welcome(session, player, token);
    };
    write(
        session, [id, hash = sha256_hex(token)](Database& database) { store::add_token(database, id, hash); },
        [] {},
        [this, &session, id, become] {
          cluster_.with_player(session, [id](Database&) { return id; }, become);
        });
  });
}

void Accounts::change_password(Session& session, const Request& request) {
  const std::string old_password(request.need_text("password"));
  const std::string password = read_new_password(request, "new_password");
  const PlayerPtr player = session.player;
  if (!player->who.account) refuse(ErrorCode::not_allowed, "a guest has no password; use sign_up");

  const auto save = [this, &session, player, kept = session.token_hash](const std::string& hash) {
    write(
        session,
        [=, id = player->who.id](Database& database) {
          store::set_password(database, id, hash);
          store::remove_other_tokens(database, id, kept);
        },
        [this, player, kept] { sign_out_others(*player, kept); },
        [&session, player] { session.reply(player_message(player->who)); });
  };
  check_password(session, player->who.name, old_password, [=, this, &session](const std::string&) {
    services_.hashers.run([password] { return hash_password(password); }, session.then(save));
  });
}

void Accounts::sign_out_others(Player& player, const std::string& kept_hash) {
  for (const std::string& hash : player.token_hashes) {
    if (hash != kept_hash) services_.players.revoke(hash);
  }
  // One of them may have taken the connection over while the password was being stored.
  if (player.session != nullptr && player.session->token_hash != kept_hash) throw_out(*player.session);
}

void Accounts::throw_out(Session& session) {
  disconnect(session);
  session.notify(signed_out_message());
  session.close(net::CloseStatus::normal);
}

void Accounts::sign_out(Session& session) {
  const std::string hash = session.token_hash;
  write(
      session, [hash](Database& database) { store::remove_token(database, hash); },
      [this, hash] { services_.players.revoke(hash); },
      [this, &session] {
        races_.expel(session.player->who.id);
        disconnect(session);
        session.reply(signed_out_message());
      });
}

void Accounts::delete_account(Session& session, const Request& request) {
  const Identity who = session.player->who;
  const auto erase = [this, &session](const std::string& id) {
    write(
        session, [id](Database& database) { store::delete_player(database, id); },
        [this, self = session.shared_from_this(), id] {
          disconnect(*self);
          forget(id);
        },
        [&session] { session.reply(signed_out_message()); });
  };
  if (!who.account) return erase(who.id);
  check_password(session, who.name, std::string(request.need_text("password")), erase);
}

void Accounts::forget(const std::string& player) {
  races_.expel(player);
  const PlayerPtr found = services_.players.find(player);
  if (!found) return;
  if (found->session != nullptr) throw_out(*found->session);
  services_.players.forget(found);
}

void Accounts::write(Session& session, std::function<void(Database&)> job, std::function<void()> commit,
                     std::function<void()> reply) {
  auto finish = [commit = std::move(commit), then = session.then([reply = std::move(reply)](bool) {
    reply();
  })](net::Outcome<bool> outcome) mutable {
    if (outcome.value) commit();
    then(std::move(outcome));
  };
  services_.keeper.flush([this, job = std::move(job), finish](const store::Receipt*) {
    services_.keeper.write(
        [job](Database& database) {
          job(database);
          return true;
        },
        finish);
  });
}

}  // namespace minewire::app
