#pragma once

#include "common/json/fields.hpp"
#include "common/sign_in.hpp"

// An account's keys besides its password: its sign-ins and its recovery code.
namespace minewire {

namespace message {

struct SignIns {
  Always<"sign_ins"> type;
  std::vector<SignedInDevice> sign_ins;
  bool has_recovery_code = false;
};
BOOST_DESCRIBE_STRUCT(SignIns, (), (type, sign_ins, has_recovery_code))

struct RecoveryCode {
  Always<"recovery_code"> type;
  std::string recovery_code;
};
BOOST_DESCRIBE_STRUCT(RecoveryCode, (), (type, recovery_code))

}  // namespace message

namespace request {

struct SignIns {
  using Reply = message::SignIns;
  Always<"sign_ins"> op;
};
BOOST_DESCRIBE_STRUCT(SignIns, (), (op))

struct EndSignIn {
  using Reply = message::SignIns;
  Always<"end_sign_in"> op;
  std::optional<std::string> sign_in;  // without it, all but this one
};
BOOST_DESCRIBE_STRUCT(EndSignIn, (), (op, sign_in))

struct NewRecoveryCode {
  using Reply = message::RecoveryCode;
  Always<"new_recovery_code"> op;
  std::string password;
};
BOOST_DESCRIBE_STRUCT(NewRecoveryCode, (), (op, password))

struct Recover {
  using Reply = message::RecoveryCode;
  Always<"recover"> op;
  std::string username;
  std::string recovery_code;
  std::string new_password;
};
BOOST_DESCRIBE_STRUCT(Recover, (), (op, username, recovery_code, new_password))

}  // namespace request
}  // namespace minewire
