#include "server/features/accounts/door.hpp"

#include "common/text.hpp"
#include "server/game/digest.hpp"

namespace minewire::features {

Door::Door(runtime::HttpRouter& router, runtime::Limits& limits, runtime::Storage& storage,
           const runtime::Players& players, protocol::Site site)
    : limits_(limits), storage_(storage), players_(players), site_(std::move(site)) {
  if (site_.invite) router.guard_api([this](const runtime::Call& call) { return check_caller(call); });
}

void Door::check_invite(const std::optional<std::string>& code, const std::string& address) {
  if (!site_.invite) return;
  if (!code) refuse(ErrorCode::invite_required, "this server is private; a new player needs its invite code");
  // The right code waits too, or the guesser would know it by that.
  limits_.check(runtime::Limit::invite_guesses, address);
  // By their hashes, so that the time taken tells nothing.
  if (sha256_hex(trim(*code)) == sha256_hex(*site_.invite)) return;
  limits_.spend(runtime::Limit::invite_guesses, address);
  refuse(ErrorCode::invite_required, Key{"invite_wrong"}, "that is not this server's invite code");
}

std::optional<protocol::Site> Door::site() const {
  return site_.name || site_.notice || site_.invite ? std::optional(site_) : std::nullopt;
}

runtime::Async<> Door::check_caller(const runtime::Call& call) {
  const store::TokenHash token = call.token();
  std::optional<store::Permissions> permissions;
  if (const runtime::PlayerPtr player = players_.find(token)) {
    permissions = player->permissions;
  } else if (!call.header("authorization").empty()) {
    const auto find = [&](store::Database& database) {
      const auto owner = store::find_token_owner(database, token);
      return owner ? std::optional(store::find_permissions(database, *owner)) : std::nullopt;
    };
    permissions = co_await storage_.read(call.address, find);
  }
  if (!permissions) {
    refuse(ErrorCode::invite_required,
           "this server is private; send a player's token in the header Authorization: Bearer TOKEN");
  }
  permissions->check_not_banned();
}

}  // namespace minewire::features
