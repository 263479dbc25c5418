#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>

namespace minewire {

// A name that C++ keeps for itself is declared with an underscore at its end, as in `public_`.
constexpr std::string_view spelling(std::string_view identifier) {
  if (identifier.ends_with('_')) identifier.remove_suffix(1);
  return identifier;
}

// The names of a described enum, in order. They are sent and stored, so an enumerator is never renamed.
template <class Enum>
inline constexpr auto kNamesOf = []<template <class...> class List, class... Each>(List<Each...>) {
  return std::array{spelling(Each::name)...};
}(boost::describe::describe_enumerators<Enum>());

template <class Enum>
constexpr const auto& names_of(Enum) {
  return kNamesOf<Enum>;
}

template <class Enum>
std::string_view name_of(Enum value) {
  return names_of(Enum{})[static_cast<size_t>(value)];
}

template <class Enum>
std::optional<Enum> from_name(std::string_view name) {
  const auto& names = names_of(Enum{});
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace minewire
