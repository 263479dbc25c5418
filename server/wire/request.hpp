#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "common/refusal.hpp"

namespace minewire::wire {

[[noreturn]] void refuse_choice(std::string_view name, std::string_view given,
                                std::span<const std::string_view> choices, ErrorCode code);

// A request's top-level fields, read in one pass with no tree. A null counts as absent. Asking for a field
// that has another type is refused as bad_request.
class Request {
 public:
  struct Field {
    enum class Type { boolean, integer, text, texts, other };

    std::string name;
    Type type = Type::other;
    int64_t number = 0;  // a boolean, or an integer clamped to 64 bits
    std::string text;    // also every digit of an integer that `number` cannot hold
    std::vector<std::string> texts;
  };

  static constexpr int kMaxDepth = 16;

  // Refuses anything but a JSON object.
  explicit Request(std::string_view json);

  bool has(std::string_view name) const { return find(name) != nullptr; }
  std::optional<bool> boolean(std::string_view name) const;
  std::optional<int64_t> integer(std::string_view name) const;
  std::optional<std::string_view> text(std::string_view name) const;
  std::optional<std::span<const std::string>> texts(std::string_view name) const;

  // An integer's decimal digits, however many.
  std::optional<std::string> digits(std::string_view name) const;
  std::optional<std::string> text_or_digits(std::string_view name) const;

  // These refuse a value that is out of range with `code`.
  std::optional<int> integer_in(std::string_view name, int least, int most, ErrorCode code) const;

  template <class Enum>
  std::optional<Enum> choice(std::string_view name, ErrorCode code) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    if (const auto value = from_name<Enum>(*given)) return value;
    refuse_choice(name, *given, names_of(Enum{}), code);
  }

  // The same, for a field that has to be there.
  bool need_boolean(std::string_view name) const { return need(name, boolean(name)); }
  int64_t need_integer(std::string_view name) const { return need(name, integer(name)); }
  std::string_view need_text(std::string_view name) const { return need(name, text(name)); }

  template <class T>
  static T need(std::string_view name, std::optional<T> value) {
    if (!value) refuse(ErrorCode::bad_request, "{} is missing", name);
    return std::move(*value);
  }

 private:
  const Field* find(std::string_view name) const;
  const Field* find(std::string_view name, Field::Type type, std::string_view description) const;

  std::vector<Field> fields_;
};

}  // namespace minewire::wire
