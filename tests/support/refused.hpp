#pragma once

#include <string>

#include "common/refusal.hpp"

namespace minewire {

// "code: message" of the refusal that `action` throws, or "accepted".
template <class Action>
std::string refusal_of(Action action) {
  try {
    action();
  } catch (const Refusal& refusal) {
    return fmt::format("{}: {}", name_of(refusal.code()), refusal.what());
  }
  return "accepted";
}

}  // namespace minewire
