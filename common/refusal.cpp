#include "common/refusal.hpp"

namespace minewire {

Refusal::Refusal(ErrorCode code, const std::string& message, std::optional<Millis> retry)
    : std::runtime_error(message), code_(code), retry_(retry) {}

Refusal::Refusal(ErrorCode code, const std::string& message, Key key, std::vector<std::string> arguments)
    : std::runtime_error(message), code_(code), key_(key), arguments_(std::move(arguments)) {}

}  // namespace minewire
