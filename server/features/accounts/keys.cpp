#include "server/features/accounts/keys.hpp"

#include "server/features/accounts/credentials.hpp"
#include "server/runtime/secrets.hpp"

namespace minewire::features {
namespace {

runtime::PlayerPtr account_of(const Session& session) {
  if (!session.player()->who.account) refuse(ErrorCode::not_allowed, "this is for accounts; use sign_up");
  return session.player();
}

message::SignIns sign_ins_of(store::Database& database, const PlayerId& player, const store::TokenHash& own) {
  return {.sign_ins = store::find_sign_ins(database, player, own),
          .has_recovery_code = store::find_recovery(database, player).has_value()};
}

void check_recovery(bool matches) {
  if (matches) return;
  refuse(ErrorCode::bad_credentials, Key{"recovery_wrong"}, "the username or the recovery code is wrong");
}

}  // namespace

Keys::Keys(runtime::Router& router, runtime::Limits& limits, runtime::Storage& storage, runtime::Saver& saver,
           runtime::Players& players, Passwords& passwords)
    : limits_(limits), storage_(storage), saver_(saver), players_(players), passwords_(passwords) {
  router.add(*this, &Keys::sign_ins, {runtime::Limit::lobby});
  router.add(*this, &Keys::end_sign_in, {runtime::Limit::lobby});
  router.add(*this, &Keys::new_recovery_code, {runtime::Limit::lobby});
  router.add(*this, &Keys::recover, {runtime::Limit::lobby});
}

Async<message::SignIns> Keys::sign_ins(Session& session, request::SignIns) {
  const auto find = [id = account_of(session)->who.id, own = session.token()](store::Database& database) {
    return sign_ins_of(database, id, own);
  };
  return storage_.read(session.address(), find);
}

Async<message::SignIns> Keys::end_sign_in(Session& session, request::EndSignIn request) {
  const runtime::PlayerPtr player = account_of(session);
  std::vector<store::TokenHash> ended;
  const auto end = [&, id = player->who.id, own = session.token()](store::Database& database) {
    check_token(database, own);
    ended = store::end_sign_ins(database, id, request.sign_in, own);
    if (request.sign_in && ended.empty()) refuse(ErrorCode::not_found, "you have no such other sign-in");
    return sign_ins_of(database, id, own);
  };
  message::SignIns left = co_await storage_.write(session.address(), end);
  players_.revoke(
      player, [&](const store::TokenHash& token) { return std::ranges::find(ended, token) != ended.end(); });
  co_return left;
}

Async<message::RecoveryCode> Keys::new_recovery_code(Session& session, request::NewRecoveryCode request) {
  const std::string username = account_of(session)->who.name;
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the session may change meanwhile
  const store::TokenHash own = session.token();
  const store::Credentials checked = co_await passwords_.check(session, username, request.password);
  const std::string code = runtime::new_recovery_code();
  const auto replace = [&](store::Database& database) {
    Passwords::hold(database, checked);
    check_token(database, own);
    store::set_recovery(database, checked.player, recovery_hash_of(code));
  };
  co_await storage_.write(session.address(), replace);
  co_return message::RecoveryCode{.recovery_code = code};
}

Async<message::RecoveryCode> Keys::recover(Session& session, request::Recover request) {
  const std::string username = username_of(request.username);
  check_new_password("new_password", request.new_password);
  limits_.take(runtime::Limit::password_attempts, session.address());

  // 1. Check the code, so that a wrong one costs no hashing.
  const store::RecoveryHash given = recovery_hash_of(request.recovery_code);
  const auto find = [&](store::Database& database) {
    const auto found = store::find_credentials(database, username);
    check_recovery(found && store::find_recovery(database, found->player) == given);
    store::find_permissions(database, found->player).check_not_banned();
    return *found;
  };
  const store::Credentials account = co_await storage_.read(session.address(), find);
  const std::string hash = co_await passwords_.hash(session.address(), request.new_password);

  // 2. Use it up, and sign out whoever else had the account, on whichever node.
  const std::string code = runtime::new_recovery_code();
  const auto replace = [&, own = session.token()](store::Database& database) {
    check_recovery(store::hold_password(database, account.player, account.password_hash) &&
                   store::find_recovery(database, account.player) == given);
    store::set_password(database, account.player, hash);
    store::set_recovery(database, account.player, recovery_hash_of(code));
    for (const store::TokenHash& token : store::end_sign_ins(database, account.player, std::nullopt, own)) {
      store::announce_revocation(database, account.player, token);
    }
  };
  co_await storage_.write(session.address(), replace);
  co_await saver_.flush();
  passwords_.forgive(username, session.address());
  co_return message::RecoveryCode{.recovery_code = code};
}

}  // namespace minewire::features
