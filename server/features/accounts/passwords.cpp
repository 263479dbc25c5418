#include "server/features/accounts/passwords.hpp"

#include "common/text.hpp"
#include "server/runtime/secrets.hpp"

namespace minewire::features {
namespace {

constexpr size_t kTrustedPerAccount = 4;
constexpr size_t kMaxTrustedAccounts = 100'000;

[[noreturn]] void refuse_credentials() {
  refuse(ErrorCode::bad_credentials, "the username or the password is wrong");
}

}  // namespace

Async<std::string> Passwords::hash(std::string address, std::string password) {
  const runtime::Payer payer{std::move(address)};
  const auto work = [&] { return runtime::hash_password(password); };
  co_return co_await hashers_.run(payer, work);
}

Async<store::Credentials> Passwords::check(const Session& session, std::string username,
                                           std::string password) {
  using runtime::Limit;
  const runtime::Payer payer{session.address()};
  const std::string account = ascii_lower(username);

  // A device that is signed in has attempts of its own, whoever shares its address.
  const Identity& who = session.player()->who;
  const bool signed_in = who.account && ascii_lower(who.name) == account;
  std::vector<std::pair<Limit, std::string>> stakes;
  stakes.emplace_back(Limit::guesses, account + " " + (signed_in ? session.token().text : payer.address));
  if (!signed_in && !is_trusted(account, payer.address)) {
    stakes.emplace_back(Limit::guesses_at_account, account);
  }

  // Taken now and given back for all but a wrong password, so that many at once count as many.
  for (const auto& [limit, key] : stakes) limits_.check(limit, key);
  limits_.take(Limit::password_attempts, payer.address);
  for (const auto& [limit, key] : stakes) limits_.spend(limit, key);
  const auto give_back = [&] {
    for (const auto& [limit, key] : stakes) limits_.refund(limit, key);
  };

  std::optional<store::Credentials> found;
  const auto find = [&](store::Database& database) { return store::find_credentials(database, username); };
  const auto verify = [&] { return found && runtime::password_matches(found->password_hash, password); };
  bool matches = false;
  try {
    found = co_await storage_.read(payer.address, find);
    matches = co_await hashers_.run(payer, verify);
  } catch (const std::exception&) {
    give_back();
    throw;
  }
  if (!matches) refuse_credentials();
  give_back();
  co_return *found;
}

void Passwords::hold(store::Database& database, const store::Credentials& checked) {
  if (!store::hold_password(database, checked.player, checked.password_hash)) refuse_credentials();
}

void Passwords::trust(const std::string& username, const std::string& address) {
  if (trusted_.size() >= kMaxTrustedAccounts) trusted_.erase(trusted_.begin());
  std::vector<std::string>& addresses = trusted_[ascii_lower(username)];
  std::erase(addresses, address);
  if (addresses.size() == kTrustedPerAccount) addresses.erase(addresses.begin());
  addresses.push_back(address);
}

void Passwords::forgive(const std::string& username, const std::string& address) {
  trust(username, address);
  limits_.refund(runtime::Limit::guesses, ascii_lower(username) + " " + address);
}

bool Passwords::is_trusted(const std::string& account, const std::string& address) const {
  const auto found = trusted_.find(account);
  return found != trusted_.end() && std::ranges::find(found->second, address) != found->second.end();
}

}  // namespace minewire::features
