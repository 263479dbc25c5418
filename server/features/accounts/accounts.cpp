#include "server/features/accounts/accounts.hpp"

#include "common/name.hpp"
#include "common/text.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/features/accounts/look_alikes.hpp"
#include "server/runtime/secrets.hpp"
#include "server/store/merge.hpp"

namespace minewire::features {
namespace {

using runtime::Limit;
using runtime::PlayerPtr;
using store::Database;

std::optional<std::string> device_of(const std::optional<std::string>& given) {
  constexpr size_t kLongestDevice = 60;
  return given ? std::optional(clean_note("device", *given, kLongestDevice)) : std::nullopt;
}

}  // namespace

Accounts::Accounts(runtime::Router& router, net::Loop& loop, runtime::Limits& limits,
                   runtime::Storage& storage, runtime::Saver& saver, runtime::Players& players,
                   Passwords& passwords, Greeter& greeter, Directory& rooms)
    : loop_(loop),
      limits_(limits),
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

Async<message::Player> Accounts::rename(Session& session, request::Rename request) {
  const std::string name = clean_name(request.name);
  const bool allowed = co_await greeter_.is_for_guests(name, session.address());
  Identity who = session.player()->who;
  if (who.account) refuse(ErrorCode::not_allowed, "an account's name is its username");
  if (session.player()->permissions.name_locked) {
    refuse(ErrorCode::not_allowed, Key{"name_locked"}, "a moderator gave you this name, and it stays");
  }
  if (!allowed) refuse_look_alike(name);
  who.name = name;
  players_.rename(session.player(), who);
  saver_.save(session.player());  // so that a moderator who renames them next sees this name
  co_return message::Player{.player = who};
}

Async<message::Player> Accounts::sign_up(Session& session, request::SignUp request) {
  const std::string username = username_of(request.username);
  check_new_password("password", request.password);
  const std::optional<std::string> device = device_of(request.device);
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the session may change meanwhile
  const PlayerPtr player = session.player();
  if (player->who.account) refuse(ErrorCode::not_allowed, Key{"has_account"}, "you have an account already");
  limits_.take(Limit::password_attempts, session.address());

  const std::string hash = co_await passwords_.hash(session.address(), request.password);
  const std::string code = runtime::new_recovery_code();
  const Job make = [&, id = session.id(), token = session.token(), now = loop_.date()](Database& database) {
    // One that is simply taken has a plainer refusal.
    if (!store::find_credentials(database, username)) check_own_name(database, username, id);
    store::make_account(database, id, username, hash);
    check_token(database, token);
    store::set_recovery(database, id, recovery_hash_of(code));
    store::note_sign_in(database, token, now, device);
  };
  co_await write(session.address(), make);

  Identity who = player->who;
  who.name = username;
  who.account = true;
  players_.rename(player, who);
  passwords_.trust(username, session.address());
  co_return message::Player{.player = who, .recovery_code = code};
}

Async<message::Welcome> Accounts::sign_in(Session& session, request::SignIn request) {
  const std::string username = username_of(request.username);
  const std::optional<std::string> device = device_of(request.device);
  const PlayerPtr before = session.player();
  const auto check_free = [&] { session.player()->games.check_free("signing in"); };
  check_free();

  // 1. Get a token, for as long as the password is still the one that was checked.
  const store::Credentials checked = co_await passwords_.check(session, username, request.password);
  const std::string token = runtime::new_token();
  Identity who;
  const Job add_token = [&, now = loop_.date()](Database& database) {
    Passwords::hold(database, checked);
    store::find_permissions(database, checked.player).check_not_banned();
    store::add_token(database, checked.player, hash_of(token));
    store::note_sign_in(database, hash_of(token), now, device);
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
    if (!store::hold_password(database, guest, std::nullopt)) return;
    store::find_permissions(database, guest).check_not_banned();
    merged = store::merge_guest(database, guest, id, attempted);
  };
  co_await write(address, merge);
  account->games.note_daily_day(merged.daily_day);
  saver_.note_all_of(account);
  co_return protocol::Brought{merged.brought, merged.left_behind};
}

Async<message::Player> Accounts::change_password(Session& session, request::ChangePassword request) {
  check_new_password("new_password", request.new_password);
  // NOLINTBEGIN(performance-unnecessary-copy-initialization): the session may change meanwhile
  const PlayerPtr player = session.player();
  const store::TokenHash kept = session.token();
  // NOLINTEND(performance-unnecessary-copy-initialization)
  if (!player->who.account) refuse(ErrorCode::not_allowed, "a guest has no password; use sign_up");

  const store::Credentials checked = co_await passwords_.check(session, player->who.name, request.password);
  const std::string hash = co_await passwords_.hash(session.address(), request.new_password);
  // Whoever knew the old password could have made a recovery code with it.
  const std::string code = runtime::new_recovery_code();
  const Job change = [&](Database& database) {
    Passwords::hold(database, checked);
    check_token(database, kept);
    store::set_password(database, checked.player, hash);
    store::set_recovery(database, checked.player, recovery_hash_of(code));
    store::end_sign_ins(database, checked.player, std::nullopt, kept);
  };
  co_await write(session.address(), change);
  players_.revoke(player, [&](const store::TokenHash& token) { return token != kept; });
  co_return message::Player{.player = player->who, .recovery_code = code};
}

Async<message::SignedOut> Accounts::sign_out(Session& session, request::SignOut) {
  const PlayerPtr player = session.player();
  const store::TokenHash own = session.token();
  const Job remove = [&](Database& database) { store::remove_token(database, own); };
  co_await write(session.address(), remove);

  if (session.player_if_any() == player) {
    rooms_.leave(player->who.id, &session);
    players_.detach(session);
    players_.departed.publish(player->who.id);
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
    // A ban that has come meanwhile keeps the username, and the games that it was for.
    store::find_permissions(database, who.id).check_not_banned();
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
