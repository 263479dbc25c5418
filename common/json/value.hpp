#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace minewire::json {

// Parsed JSON. Unlike the library's own tree it keeps every digit of a long integer, and a move takes one
// allocation.
struct Value {
  enum class Type { null, boolean, integer, real, text, list, object };

  static constexpr size_t kMaxDepth = 16;

  // Refuses anything else as bad_json.
  static Value parse(std::string_view json);

  // An object's field. A null counts as absent, and of a repeated field the last counts, as in JavaScript.
  const Value* find(std::string_view name) const;

  // An integer's decimal digits, however many.
  std::string digits() const { return text.empty() ? std::to_string(integer) : text; }

  Type type = Type::null;
  std::string key;      // in the object that holds it
  int64_t integer = 0;  // also a boolean; clamped to 64 bits
  double real = 0;      // any number
  std::string text;     // also the digits of an integer that is too long
  std::vector<Value> items;
};

}  // namespace minewire::json
