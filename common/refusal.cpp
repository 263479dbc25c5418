#include "common/refusal.hpp"

namespace minewire {

static_assert(names_of(ErrorCode{}).size() == static_cast<size_t>(ErrorCode::internal) + 1);

Refusal::Refusal(ErrorCode code, const std::string& message, std::optional<Millis> retry)
    : std::runtime_error(message), code_(code), retry_(retry) {}

}  // namespace minewire
