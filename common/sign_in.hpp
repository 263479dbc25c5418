#pragma once

#include <optional>
#include <string>

#include <boost/describe/class.hpp>

#include "common/time.hpp"

namespace minewire {

// One of an account's tokens, as its holder may see it.
struct SignedInDevice {
  std::string sign_in;  // names it, and is of no use as a token
  std::optional<Moment> signed_in_at;
  std::optional<std::string> device;
  bool current = false;
};
BOOST_DESCRIBE_STRUCT(SignedInDevice, (), (sign_in, signed_in_at, device, current))

}  // namespace minewire
