#include "server/features/accounts/accounts.hpp"

#include "common/name.hpp"
#include "common/text.hpp"
#include "server/runtime/secrets.hpp"
#include "server/store/merge.hpp"

namespace minewire::features {
namespace {

using runtime::Limit;
using runtime::PlayerPtr;
using store::Database;

// ASCII only, so that no two usernames can look alike by borrowing letters from another script.
std::string username_of(std::string_view typed) {
  std::string username(trim(typed));
  const bool plain =
      ascii_lower(username).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  if (!plain || username.size() < 3 || username.size() > 24) {
    refuse(ErrorCode::bad_request, Key{"username_form"},
           "username must be 3 to 24 of the characters A-Z, a-z, 0-9, _ and -");
  }
  return username;
}

void check_new_password(std::string_view field, std::string_view password) {
  if (const size_t length = count_characters(password); length < 8 || length > 128) {
    refuse(ErrorCode::bad_request, Key{"password_length"}, "{} has {} characters, but must have 8 to 128",
           field, length);
  }
}

// Another device may have signed this one out since its request began.
void check_token(Database& database, const store::TokenHash& token) {
  if (!store::find_token_owner(database, token))
    refuse(ErrorCode::bad_token, "this device has been signed out");
}

}  // namespace

Accounts::Accounts(runtime::Router& router, runtime::Limits& limits, runtime::Storage& storage,
                   runtime::Saver& saver, runtime::Players& players, Passwords& passwords, Greeter& greeter,
                   Directory& rooms)
    : limits_(limits),
      storage_(storage),
      saver_(saver),
      players_(players),
      passwords_(passwords),
      greeter_(greeter),
      rooms_(rooms) {
  router.add(*this, &Accounts::rename, {Limit::lobby});
  router.add(*this, &Accounts::sign_up, {Limit::lobby});
  router.add(*this, &Accounts::sign_in, {Limit::lobby});
  router.add(*this, &Accounts::change_password, {Limit::lobby});
  router.add(*this, &Accounts::sign_out, {Limit::lobby});
  router.add(*this, &Accounts::delete_account, {Limit::lobby});
}

message::Player Accounts::rename(Session& session, const request::Rename& request) {
  Identity who = session.player()->who;
  who.name = clean_name(request.name);
  if (who.account) refuse(ErrorCode::not_allowed, "an account's name is its username");
  players_.rename(session.player(), who);
  return {.player = who};
}

Async<message::Player> Accounts::sign_up(Session& session, request::SignUp request) {
  const std::string username = username_of(request.username);
  check_new_password("password", request.password);
  const PlayerPtr player = session.player();
  if (player->who.account) refuse(ErrorCode::not_allowed, Key{"has_account"}, "you have an account already");
  limits_.take(Limit::password_attempts, session.address());

  const std::string hash = co_await passwords_.hash(session.address(), request.password);
  const Job make = [&, id = session.id(), token = session.token()](Database& database) {
    store::make_account(database, id, username, hash);
    check_token(database, token);
  };
  co_await write(session.address(), make);

  Identity who = player->who;
  who.name = username;
  who.account = true;
  players_.rename(player, who);
  passwords_.trust(username, session.address());
  co_return message::Player{.player = who};
}

Async<message::Welcome> Accounts::sign_in(Session& session, request::SignIn request) {
  const std::string username = username_of(request.username);
  const PlayerPtr before = session.player();
  const auto check_free = [&] { session.player()->games.check_free("signing in"); };
  check_free();

  // 1. Get a token, for as long as the password is still the one that was checked.
  const store::Credentials checked = co_await passwords_.check(session, username, request.password);
  const std::string token = runtime::new_token();
  Identity who;
  const Job add_token = [&](Database& database) {
    Passwords::hold(database, checked);
    store::add_token(database, checked.player, hash_of(token));
    who = store::find_identity(database, checked.player).value();
  };
  co_await write(session.address(), add_token);
  check_free();

  // 2. Find the account. If that takes a guest to another node, their scores here go to it now.
  const bool was_guest = !before->who.account;
  PlayerPtr account;
  try {
    account = co_await greeter_.owner_of(token, session);
  } catch (const runtime::Moved&) {
    if (was_guest) rooms_.pass_scores(before->who.id, who);
    throw;
  }
  std::optional<protocol::Brought> brought;
  if (was_guest && request.bring_games.value_or(false)) {
    check_free();
    brought = co_await bring_games(session.address(), before->who.id, account);
    account = co_await greeter_.owner_of(token, session);
  }

  // 3. Change over.
  check_free();
  if (was_guest) {
    rooms_.pass_seat(before->who.id, account->who);
    rooms_.pass_scores(before->who.id, account->who);
  }
  if (account != before) rooms_.leave(before->who.id, &session);
  message::Welcome welcome = greeter_.welcome(session, account, token);
  welcome.brought = brought;
  co_return welcome;
}

Async<protocol::Brought> Accounts::bring_games(std::string address, PlayerId guest, PlayerPtr account) {
  store::Merged merged;
  const Job merge = [&, id = account->who.id, attempted = account->games.daily_day()](Database& database) {
    if (store::hold_password(database, guest, std::nullopt))
      merged = store::merge_guest(database, guest, id, attempted);
  };
  co_await write(address, merge);
  account->games.note_daily_day(merged.daily_day);
  saver_.note_all_of(account);
  co_return protocol::Brought{merged.brought, merged.left_behind};
}

Async<message::Player> Accounts::change_password(Session& session, request::ChangePassword request) {
  check_new_password("new_password", request.new_password);
  const PlayerPtr player = session.player();
  const store::TokenHash kept = session.token();
  if (!player->who.account) refuse(ErrorCode::not_allowed, "a guest has no password; use sign_up");

  const store::Credentials checked = co_await passwords_.check(session, player->who.name, request.password);
  const std::string hash = co_await passwords_.hash(session.address(), request.new_password);
  const Job change = [&](Database& database) {
    Passwords::hold(database, checked);
    check_token(database, kept);
    store::set_password(database, checked.player, hash);
    store::remove_other_tokens(database, checked.player, kept);
  };
  co_await write(session.address(), change);
  players_.revoke(player, [&](const store::TokenHash& token) { return token != kept; });
  co_return message::Player{.player = player->who};
}

Async<message::SignedOut> Accounts::sign_out(Session& session, request::SignOut) {
  const PlayerPtr player = session.player();
  const store::TokenHash own = session.token();
  const Job remove = [&](Database& database) { store::remove_token(database, own); };
  co_await write(session.address(), remove);

  if (session.player_if_any() == player) {
    rooms_.leave(player->who.id, &session);
    players_.detach(session);
  }
  players_.revoke(player, [&](const store::TokenHash& token) { return token == own; });
  co_return message::SignedOut{};
}

Async<message::SignedOut> Accounts::delete_account(Session& session, request::DeleteAccount request) {
  const Identity who = session.player()->who;
  std::optional<std::string> password_hash;
  if (who.account) {
    if (!request.password) refuse(ErrorCode::bad_request, "password is missing");
    const store::Credentials checked = co_await passwords_.check(session, who.name, *request.password);
    password_hash = checked.password_hash;
  }

  const Job erase = [&](Database& database) {
    // A guest may have become an account meanwhile, on another connection.
    if (!store::hold_password(database, who.id, password_hash)) {
      refuse(ErrorCode::bad_credentials, "the account's password has changed");
    }
    store::delete_player(database, who.id);
    store::announce_deletion(database, who.id, storage_.node());
  };
  co_await write(session.address(), erase);
  players_.detach(session);
  players_.erase(who.id);
  co_await saver_.flush();
  co_return message::SignedOut{};
}

Async<> Accounts::write(std::string address, const Job& job) {
  co_await saver_.flush();
  co_await storage_.write(address, job);
}

}  // namespace minewire::features
