#include "common/protocol/generate/model.hpp"

#include <concepts>

#include <boost/core/type_name.hpp>
#include <boost/mp11/algorithm.hpp>

#include "common/protocol/all.hpp"

namespace minewire::generate {
namespace {

using json::kIs;

// protocol::Result is Result, and message::Game is GameMessage.
template <class T>
std::string defined_name() {
  const std::string full = boost::core::type_name<T>();
  std::string name = full.substr(full.rfind(':') + 1);
  if (full.starts_with("minewire::request::")) name += "Request";
  if (full.starts_with("minewire::message::")) name += "Message";
  if (full.starts_with("minewire::body::")) name += "Body";
  return name;
}

template <class T>
Type type_of(Model& model);

template <class T>
void add_field(Model& model, Struct& into, std::string_view name) {
  if constexpr (kIs<T, std::optional>) {
    add_field<typename T::value_type>(model, into, name);
    into.fields.back().optional = true;
  } else if constexpr (kIs<T, Flat>) {
    into.fields.push_back({.type = type_of<typename T::Fields>(model), .flat = true});
  } else if constexpr (std::same_as<T, MoreNumbers>) {
    into.more_numbers = true;
  } else {
    into.fields.push_back({.name = std::string(name), .type = type_of<T>(model)});
  }
}

template <class T>
Struct struct_of(Model& model) {
  Struct described;
  const T example{};
  json::for_each_field<T>(example, [&]<class Member>(std::string_view name, const Member&) {
    add_field<Member>(model, described, name);
  });
  return described;
}

template <class T>
Type tuple_of(Model& model) {
  Type tuple{.kind = Type::Kind::tuple};
  for (Field& field : struct_of<T>(model).fields) {
    field.type.label = field.name;
    tuple.parts.push_back(field.type);
  }
  return tuple;
}

template <class Variant>
Type union_of(Model& model) {
  Type choice{.kind = Type::Kind::one_of};
  boost::mp11::mp_for_each<Variant>([&]<class T>(const T&) { choice.parts.push_back(type_of<T>(model)); });
  return choice;
}

// Defines the enums and structs that it comes across.
template <class T>
Type type_of(Model& model) {
  using enum Type::Kind;
  if constexpr (std::same_as<T, bool>) {
    return {.kind = boolean};
  } else if constexpr (std::integral<T> || std::same_as<T, Millis> || std::same_as<T, Moment>) {
    return {.kind = integer};
  } else if constexpr (json::IsBetween<T>) {
    return {.kind = integer, .range = std::pair(T::kLeast, T::kMost)};
  } else if constexpr (std::same_as<T, double>) {
    return {.kind = real};
  } else if constexpr (std::same_as<T, std::string> || kIs<T, Id>) {
    return {.kind = text};
  } else if constexpr (std::same_as<T, Day>) {
    return {.kind = date};
  } else if constexpr (json::IsAlways<T>) {
    return {.kind = literal, .word = std::string(T::kText)};
  } else if constexpr (std::same_as<T, TextOrDigits>) {
    return union_of<std::variant<std::string, int64_t>>(model);
  } else if constexpr (kIs<T, std::optional>) {
    return {.kind = nullable, .parts = {type_of<typename T::value_type>(model)}};
  } else if constexpr (kIs<T, std::vector>) {
    return {.kind = list, .parts = {type_of<typename T::value_type>(model)}};
  } else if constexpr (kIs<T, Tuple>) {
    return tuple_of<typename T::Fields>(model);
  } else if constexpr (kIs<T, std::variant>) {
    return union_of<T>(model);
  } else if constexpr (std::is_enum_v<T>) {
    model.enums[defined_name<T>()] = std::vector<std::string>(kNamesOf<T>.begin(), kNamesOf<T>.end());
    return {.kind = named, .word = defined_name<T>()};
  } else {
    model.structs[defined_name<T>()] = struct_of<T>(model);
    return {.kind = named, .word = defined_name<T>()};
  }
}

}  // namespace

Model model_of_protocol() {
  Model model;
  model.unions["Request"] = type_of<protocol::Request>(model);
  model.unions["Message"] = type_of<protocol::Message>(model);
  model.unions["Body"] = type_of<protocol::Body>(model);
  model.unions["FileBody"] = type_of<body::File>(model);
  for (const char* frames : {"Request", "Message"}) {
    for (const Type& frame : model.unions[frames].parts) {
      add_field<std::optional<int64_t>>(model, model.structs[frame.word], "id");
    }
  }
  boost::mp11::mp_for_each<protocol::Request>([&]<class T>(const T&) {
    model.operations.push_back(
        {std::string(decltype(T::op)::kText), defined_name<T>(), defined_name<typename T::Reply>()});
  });
  return model;
}

}  // namespace minewire::generate
