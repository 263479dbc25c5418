#pragma once

#include <concepts>
#include <cstdint>

#include "common/json/fields.hpp"

// Writes described structs straight into text. Building a tree first would cost as much as the move itself.
namespace minewire::json {

void write_text(std::string& out, std::string_view text);
void write_integer(std::string& out, int64_t number);
void write_real(std::string& out, double number);

// The comma that is due, if any, and then the key, if there is one. Keys are the program's own.
void begin_item(std::string& out, std::string_view key = {});

template <class T>
void write_value(std::string& out, const T& value);

template <class T>
void write_fields(std::string& out, const T& object);

template <class T>
void write_field(std::string& out, std::string_view name, const T& value) {
  if constexpr (kIs<T, std::optional>) {
    if (value) write_field(out, name, *value);
  } else if constexpr (kIs<T, Flat>) {
    write_fields<typename T::Fields>(out, value);
  } else if constexpr (std::same_as<T, MoreNumbers>) {
    for (const auto& [key, number] : value.by_name) write_field(out, key, number);
  } else {
    begin_item(out, name);
    write_value(out, value);
  }
}

template <class T>
void write_fields(std::string& out, const T& object) {
  if constexpr (kIs<T, std::variant>) {
    std::visit([&](const auto& chosen) { write_fields(out, chosen); }, object);
  } else {
    for_each_field<T>(object,
                      [&](std::string_view name, const auto& value) { write_field(out, name, value); });
  }
}

template <class T>
void write_value(std::string& out, const T& value) {
  if constexpr (std::same_as<T, bool>) {
    out += value ? std::string_view("true") : std::string_view("false");
  } else if constexpr (std::integral<T>) {
    write_integer(out, value);
  } else if constexpr (std::same_as<T, double>) {
    write_real(out, value);
  } else if constexpr (std::same_as<T, std::string>) {
    write_text(out, value);
  } else if constexpr (kIs<T, Id> || std::same_as<T, TextOrDigits>) {
    write_text(out, value.text);
  } else if constexpr (std::is_enum_v<T>) {
    write_text(out, name_of(value));
  } else if constexpr (IsAlways<T>) {
    write_text(out, T::kText);
  } else if constexpr (IsBetween<T>) {
    write_integer(out, value.value);
  } else if constexpr (std::same_as<T, Millis>) {
    write_integer(out, value.count());
  } else if constexpr (std::same_as<T, Moment>) {
    write_value(out, value.time_since_epoch());
  } else if constexpr (std::same_as<T, Day>) {
    write_text(out, to_date(value));
  } else if constexpr (kIs<T, std::optional>) {
    if (value) return write_value(out, *value);
    out += "null";
  } else if constexpr (kIs<T, std::vector>) {
    out += '[';
    for (const auto& item : value) {
      begin_item(out);
      write_value(out, item);
    }
    out += ']';
  } else if constexpr (kIs<T, Tuple>) {
    out += '[';
    for_each_field<typename T::Fields>(
        value, [&](std::string_view, const auto& item) { write_field(out, {}, item); });
    out += ']';
  } else {
    out += '{';
    write_fields(out, value);
    out += '}';
  }
}

template <class T>
std::string write(const T& value) {
  constexpr size_t kTypicalUpdate = 192;
  std::string out;
  out.reserve(kTypicalUpdate);
  write_value(out, value);
  return out;
}

}  // namespace minewire::json
