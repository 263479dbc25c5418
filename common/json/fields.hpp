#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>

#include "common/geometry.hpp"
#include "common/ids.hpp"
#include "common/names.hpp"
#include "common/time.hpp"

// A struct that BOOST_DESCRIBE_STRUCT describes is a JSON object, with a field for each member. A member is
// a bool, a number, text, an id, an enum, a time, another such struct, a vector, a variant, or one of the
// types below. An empty optional is left out, or in a list is null.
namespace minewire {

BOOST_DESCRIBE_STRUCT(Point, (), (x, y))

template <size_t Length>
struct Word {
  constexpr Word(const char (&literal)[Length]) { std::copy_n(literal, Length, letters); }
  char letters[Length]{};
};

// A field that always has this text, and so tells its struct from others.
template <Word Text>
struct Always {
  static constexpr std::string_view kText = Text.letters;
};

// The fields of T, in the object that holds it. As an optional they are all there or none is.
template <class T>
struct Flat : T {
  using Fields = T;
  Flat() = default;
  Flat(T fields) : T(std::move(fields)) {}
};

// The fields of T as a list, such as [x, y].
template <class T>
struct Tuple : T {
  using Fields = T;
  Tuple() = default;
  Tuple(T fields) : T(std::move(fields)) {}
};

// Whatever further integer fields the object has.
struct MoreNumbers {
  std::map<std::string, int> by_name;
};

template <int Least, int Most>
struct Between {
  static constexpr int kLeast = Least;
  static constexpr int kMost = Most;
  int value = Least;
};

// A string, or an integer of any length that stands for its digits.
struct TextOrDigits {
  std::string text;
};

namespace json {

template <class T, template <class...> class Template>
inline constexpr bool kIs = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool kIs<Template<Arguments...>, Template> = true;

template <class T>
concept IsAlways = requires { T::kText; };

template <class T>
concept IsBetween = requires { T::kLeast; };

// Calls visit(name, member) for each of the struct's members, in order.
template <class T, class Struct, class Visit>
void for_each_field(Struct& object, Visit visit) {
  [&]<template <class...> class List, class... Member>(List<Member...>) {
    (visit(spelling(Member::name), object.*Member::pointer), ...);
  }(boost::describe::describe_members<T, boost::describe::mod_public>());
}

}  // namespace json
}  // namespace minewire
