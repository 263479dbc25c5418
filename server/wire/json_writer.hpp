#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/geometry.hpp"
#include "common/names.hpp"
#include "common/time.hpp"

namespace minewire::wire {

// Writes one JSON object straight into text. Building a tree first would cost as much as the move itself.
class JsonWriter {
 public:
  JsonWriter();

  // Starts a message of this type.
  explicit JsonWriter(std::string_view type) : JsonWriter() { add("type", type); }

  // Keys are the program's own, and are not escaped. An empty optional is left out.
  template <class T>
  JsonWriter& add(std::string_view key, const T& value) {
    write_key(key);
    write(value);
    return *this;
  }

  template <class T>
  JsonWriter& add(std::string_view key, const std::optional<T>& value) {
    return value ? add(key, *value) : *this;
  }

  // An array's next element.
  template <class T>
  JsonWriter& push(const T& value) {
    return add({}, value);
  }

  template <class Range>
  JsonWriter& add_list(std::string_view key, const Range& values) {
    array(key);
    for (const auto& value : values) push(value);
    return close();
  }

  // Without a key, as an array's next element.
  JsonWriter& object(std::string_view key = {}) { return open(key, '{', '}'); }
  JsonWriter& array(std::string_view key = {}) { return open(key, '[', ']'); }
  JsonWriter& close();

  // Closes all that is open, and gives up the text.
  std::string finish();

 private:
  JsonWriter& open(std::string_view key, char opener, char closer);
  void write_key(std::string_view key);
  void write_integer(int64_t number);

  void write(std::string_view text);
  void write(double number);
  void write(std::nullptr_t) { text_ += "null"; }
  void write(std::same_as<bool> auto truth) { text_ += truth ? "true" : "false"; }
  void write(const char* text) { write(std::string_view(text)); }
  void write(Millis duration) { write_integer(duration.count()); }
  void write(Instant instant) { write(instant.time_since_epoch()); }
  void write(Day day) { write(to_date(day)); }
  void write(Point point);

  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  void write(Integer number) {
    write_integer(number);
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void write(Enum value) {
    write(name_of(value));
  }

  std::string text_;
  std::string closers_;
};

}  // namespace minewire::wire
