#include "common/json/read.hpp"

#include <fmt/ranges.h>

#include "common/text.hpp"

namespace minewire::json {

const Value& Field::expect(const Value& value, Value::Type type) const {
  constexpr auto kWanted = std::to_array<std::string_view>(
      {"null", "true or false", "an integer", "a number", "a string", "a list", "an object"});
  if (value.type != type) refuse_type(kWanted.at(static_cast<size_t>(type)));
  return value;  // NOLINT(bugprone-return-const-ref-from-parameter): it is part of a document
}

void Field::refuse_type(std::string_view wanted) const {
  refuse(ErrorCode::bad_request, "{} must be {}", name, wanted);
}

void Field::refuse_choice(std::string_view given, std::span<const std::string_view> choices) const {
  refuse(bad_value, "{} is {}, but must be one of: {}", name, excerpt(given), fmt::join(choices, ", "));
}

int Field::in_range(const Value& value, int least, int most) const {
  const int64_t number = expect(value, Value::Type::integer).integer;
  if (number < least || number > most) {
    refuse(bad_value, "{} is {}, but must be {} to {}", name, value.digits(), least, most);
  }
  return static_cast<int>(number);
}

}  // namespace minewire::json
