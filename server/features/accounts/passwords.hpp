#pragma once

#include "server/runtime/session.hpp"
#include "server/runtime/storage.hpp"

namespace minewire::features {

using runtime::Async;
using runtime::Session;

// Hashes and checks passwords, and keeps guessing slow without locking an account's owner out.
class Passwords {
 public:
  Passwords(runtime::Limits& limits, runtime::Storage& storage, runtime::SharedWorkers& hashers)
      : limits_(limits), storage_(storage), hashers_(hashers) {}

  Async<std::string> hash(std::string address, std::string password);

  // Refuses a wrong one as bad_credentials. The password may have changed by the time that this returns, so
  // whatever relies on it calls hold() in its transaction.
  Async<store::Credentials> check(const Session& session, std::string username, std::string password);
  static void hold(store::Database& database, const store::Credentials& checked);

  // Notes where an account's owner has been. Others' guesses cannot use up the attempts from there.
  void trust(const std::string& username, const std::string& address);
  // For an owner who has proved it otherwise, perhaps after many wrong passwords: gives them an attempt.
  void forgive(const std::string& username, const std::string& address);

 private:
  bool is_trusted(const std::string& account, const std::string& address) const;

  runtime::Limits& limits_;
  runtime::Storage& storage_;
  runtime::SharedWorkers& hashers_;
  std::unordered_map<std::string, std::vector<std::string>> trusted_;  // the latest addresses, by account
};

}  // namespace minewire::features
