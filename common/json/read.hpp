#pragma once

#include <concepts>
#include <span>

#include <boost/mp11/list.hpp>

#include "common/json/fields.hpp"
#include "common/json/value.hpp"
#include "common/refusal.hpp"

// Reads described structs. What does not fit is refused, in a message that names the field; fields that the
// struct lacks are passed over. A struct may declare:
//   kBadValue       the code for a field of the right type but a wrong value, in place of bad_request
//   ignores(name)   whether the fields that it has read so far make this one pointless
namespace minewire::json {

enum class Reading {
  strict,
  // For what another release wrote: a missing field, or an enumerator that is unknown, keeps its default.
  lenient,
};

struct Field {
  std::string_view name;
  Reading reading;
  ErrorCode bad_value = ErrorCode::bad_request;

  // Gives the value if it has this type.
  const Value& expect(const Value& value, Value::Type type) const;
  [[noreturn]] void refuse_type(std::string_view wanted) const;
  [[noreturn]] void refuse_choice(std::string_view given, std::span<const std::string_view> choices) const;
  int in_range(const Value& value, int least, int most) const;
};

template <class T>
void read_fields(const Value& object, T& into, Reading reading);

// False if a lenient reading has passed the value over.
template <class T>
bool read_value(const Value& value, T& into, const Field& field) {
  using enum Value::Type;
  if constexpr (std::same_as<T, bool>) {
    into = field.expect(value, boolean).integer != 0;
  } else if constexpr (std::integral<T> || std::same_as<T, Millis>) {
    into = static_cast<T>(field.expect(value, integer).integer);
  } else if constexpr (std::same_as<T, double>) {
    into = value.type == integer ? value.real : field.expect(value, real).real;
  } else if constexpr (std::same_as<T, std::string> || kIs<T, Id>) {
    into = T{field.expect(value, text).text};
  } else if constexpr (std::same_as<T, TextOrDigits>) {
    if (value.type != text && value.type != integer) field.refuse_type("a string or an integer");
    into.text = value.type == text ? value.text : value.digits();
  } else if constexpr (std::is_enum_v<T>) {
    const auto chosen = from_name<T>(field.expect(value, text).text);
    if (!chosen && field.reading == Reading::lenient) return false;
    if (!chosen) field.refuse_choice(value.text, kNamesOf<T>);
    into = *chosen;
  } else if constexpr (IsAlways<T>) {
    // Whoever chose this struct has looked already.
  } else if constexpr (IsBetween<T>) {
    into.value = field.in_range(value, T::kLeast, T::kMost);
  } else if constexpr (std::same_as<T, Moment>) {
    into = Moment(Millis(field.expect(value, integer).integer));
  } else if constexpr (std::same_as<T, Day>) {
    const auto day = from_date(field.expect(value, text).text);
    if (!day) field.refuse_type("a date");
    into = *day;
  } else if constexpr (kIs<T, std::optional>) {
    if (value.type == null || !read_value(value, into.emplace(), field)) into.reset();
  } else if constexpr (kIs<T, std::vector>) {
    if constexpr (std::same_as<T, std::vector<std::string>>) {
      const auto is_text = [](const Value& item) { return item.type == text; };
      if (value.type != list || !std::ranges::all_of(value.items, is_text)) {
        field.refuse_type("a list of strings");
      }
    }
    for (const Value& item : field.expect(value, list).items) {
      if (!read_value(item, into.emplace_back(), field)) into.pop_back();
    }
  } else if constexpr (kIs<T, Tuple>) {
    auto item = field.expect(value, list).items.begin();
    for_each_field<typename T::Fields>(into, [&](std::string_view, auto& member) {
      if (item == value.items.end()) field.refuse_type("a longer list");
      read_value(*item++, member, field);
    });
  } else {
    read_fields(field.expect(value, object), into, field.reading);
  }
  return true;
}

template <class T>
void read_field(const Value& object, T& into, const Field& field) {
  if constexpr (kIs<T, Flat>) {
    read_fields<typename T::Fields>(object, into, field.reading);
  } else if constexpr (std::same_as<T, MoreNumbers>) {
    for (const Value& item : object.items) {
      if (item.type == Value::Type::integer) into.by_name[item.key] = static_cast<int>(item.integer);
    }
  } else if constexpr (requires { requires kIs<typename T::value_type, Flat> && kIs<T, std::optional>; }) {
    // The group's first field tells whether it is there.
    using First = boost::mp11::mp_front<
        boost::describe::describe_members<typename T::value_type::Fields, boost::describe::mod_public>>;
    if (object.find(spelling(First::name)) != nullptr) read_field(object, into.emplace(), field);
  } else if constexpr (!IsAlways<T>) {
    if (const Value* value = object.find(field.name)) {
      read_value(*value, into, field);
    } else if (!kIs<T, std::optional> && field.reading == Reading::strict) {
      refuse(ErrorCode::bad_request, "{} is missing", field.name);
    }
  }
}

template <class T>
void read_fields(const Value& object, T& into, Reading reading) {
  for_each_field<T>(into, [&](std::string_view name, auto& member) {
    Field field{name, reading};
    if constexpr (requires { T::kBadValue; }) field.bad_value = T::kBadValue;
    if constexpr (requires { into.ignores(name); }) {
      if (into.ignores(name)) return;
    }
    read_field(object, member, field);
  });
}

template <class T>
T read(const Value& object, Reading reading = Reading::strict) {
  T into{};
  read_value(object, into, {"the message", reading});
  return into;
}

}  // namespace minewire::json
