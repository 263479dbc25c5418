#pragma once

#include "common/json/fields.hpp"
#include "common/refusal.hpp"

// A Refusal, as it is sent.
namespace minewire {

namespace body {

struct Error {
  ErrorCode code{};
  std::string message;
  std::optional<std::string> key;
  std::optional<std::vector<std::string>> args;
  std::optional<Millis> retry_ms;
};
BOOST_DESCRIBE_STRUCT(Error, (), (code, message, key, args, retry_ms))

inline Error error_of(const Refusal& refusal) {
  Error error{.code = refusal.code(), .message = refusal.what(), .retry_ms = refusal.retry()};
  if (const auto key = refusal.key()) {
    error.key = key->name;
    error.args = refusal.arguments();
  }
  return error;
}

}  // namespace body

namespace message {

struct Error {
  Always<"error"> type;
  Flat<body::Error> error;
  std::optional<std::string> url;  // with `moved`
};
BOOST_DESCRIBE_STRUCT(Error, (), (type, error, url))

}  // namespace message
}  // namespace minewire
