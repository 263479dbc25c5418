#pragma once

#include "common/protocol/keys.hpp"
#include "server/features/accounts/passwords.hpp"
#include "server/runtime/players.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// The requests about an account's other sign-ins, and its recovery code.
class Keys {
 public:
  Keys(runtime::Router& router, runtime::Limits& limits, runtime::Storage& storage, runtime::Saver& saver,
       runtime::Players& players, Passwords& passwords);

 private:
  Async<message::SignIns> sign_ins(Session& session, request::SignIns request);
  Async<message::SignIns> end_sign_in(Session& session, request::EndSignIn request);
  Async<message::RecoveryCode> new_recovery_code(Session& session, request::NewRecoveryCode request);
  Async<message::RecoveryCode> recover(Session& session, request::Recover request);

  runtime::Limits& limits_;
  runtime::Storage& storage_;
  runtime::Saver& saver_;
  runtime::Players& players_;
  Passwords& passwords_;
};

}  // namespace minewire::features
