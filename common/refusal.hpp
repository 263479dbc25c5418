#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>

#include <fmt/core.h>

#include "common/names.hpp"
#include "common/time.hpp"

namespace minewire {

enum class ErrorCode {
  bad_json,
  bad_request,
  unknown_op,
  hello_required,
  unsupported_protocol,
  bad_token,
  bad_settings,
  no_board_found,
  no_game,
  out_of_bounds,
  game_over,
  paused,
  frozen,
  not_allowed,
  impossible_position,
  no_such_race,
  race_full,
  race_started,
  rate_limited,
  busy,
  moved,
  not_found,
  bad_credentials,
  username_taken,
  storage_failing,
  internal,
};

constexpr auto names_of(ErrorCode) {
  return std::to_array<std::string_view>(
      {"bad_json",     "bad_request",  "unknown_op",      "hello_required", "unsupported_protocol",
       "bad_token",    "bad_settings", "no_board_found",  "no_game",        "out_of_bounds",
       "game_over",    "paused",       "frozen",          "not_allowed",    "impossible_position",
       "no_such_race", "race_full",    "race_started",    "rate_limited",   "busy",
       "moved",        "not_found",    "bad_credentials", "username_taken", "storage_failing",
       "internal"});
}

// Why a request is turned down. Whatever throws one has changed nothing.
class Refusal : public std::runtime_error {
 public:
  Refusal(ErrorCode code, const std::string& message, std::optional<Millis> retry = std::nullopt);

  ErrorCode code() const { return code_; }
  std::optional<Millis> retry() const { return retry_; }

 private:
  ErrorCode code_;
  std::optional<Millis> retry_;
};

template <class... Args>
[[noreturn]] void refuse(ErrorCode code, fmt::format_string<Args...> message, Args&&... args) {
  throw Refusal(code, fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace minewire
