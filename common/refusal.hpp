#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "common/names.hpp"
#include "common/time.hpp"

namespace minewire {

BOOST_DEFINE_ENUM_CLASS(ErrorCode, bad_json, bad_request, unknown_op, hello_required, unsupported_protocol,
                        bad_token, bad_settings, no_board_found, no_game, stale_game, out_of_bounds,
                        game_over, paused, frozen, not_allowed, impossible_position, no_such_race, race_full,
                        race_started, rate_limited, busy, moved, not_found, bad_credentials, username_taken,
                        storage_failing, internal, banned, invite_required)

// Names a cause more closely than its code does, so that a client can say it in the player's language. A key
// keeps its meaning, and the order of its message's arguments.
struct Key {
  std::string_view name;  // a literal
};

// Why a request is turned down. Whatever throws one has changed nothing.
class Refusal : public std::runtime_error {
 public:
  Refusal(ErrorCode code, const std::string& message, std::optional<Millis> retry = std::nullopt);
  Refusal(ErrorCode code, const std::string& message, Key key, std::vector<std::string> arguments);

  ErrorCode code() const { return code_; }
  std::optional<Millis> retry() const { return retry_; }
  std::optional<Key> key() const { return key_; }
  const std::vector<std::string>& arguments() const { return arguments_; }

 private:
  ErrorCode code_;
  std::optional<Millis> retry_;
  std::optional<Key> key_;
  std::vector<std::string> arguments_;
};

// For a cause that the code says well enough, or that only a faulty program can bring about.
template <class... Args>
[[noreturn]] void refuse(ErrorCode code, fmt::format_string<Args...> message, Args&&... args) {
  throw Refusal(code, fmt::format(message, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void refuse(ErrorCode code, Key key, fmt::format_string<const Args&...> message,
                         const Args&... args) {
  throw Refusal(code, fmt::format(message, args...), key, {fmt::format("{}", args)...});
}

}  // namespace minewire
