#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace minewire {

// An enum gets its wire names from a function `names_of(Enum)` beside it, which lists them in the order
// of the enumerators.
template <class Enum>
std::string_view name_of(Enum value) {
  return names_of(Enum{})[static_cast<size_t>(value)];
}

template <class Enum>
std::optional<Enum> from_name(std::string_view name) {
  const auto names = names_of(Enum{});
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace minewire
