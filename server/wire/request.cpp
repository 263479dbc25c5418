#include "server/wire/request.hpp"

#include <limits>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "common/text.hpp"

namespace minewire::wire {
namespace {

using Field = Request::Field;
using Type = Field::Type;
using Int64 = std::numeric_limits<int64_t>;

// Receives nlohmann's SAX events. Depth 1 is inside the request, and depth 2 inside one of its fields.
class FieldReader {
 public:
  explicit FieldReader(std::vector<Field>& fields) : fields_(fields) {}

  bool is_object() const { return is_object_; }

  bool key(std::string& name) {
    if (depth_ == 1) fields_.push_back({.name = std::move(name)});
    return true;
  }

  bool null() {
    if (begin_value(Type::other) != nullptr) fields_.pop_back();
    return true;
  }

  bool boolean(bool value) { return number(Type::boolean, value ? 1 : 0); }
  bool number_integer(int64_t value) { return number(Type::integer, value); }

  bool number_unsigned(uint64_t value) {
    return value > Int64::max() ? number_float(1, std::to_string(value))
                                : number_integer(static_cast<int64_t>(value));
  }

  // An integer that does not fit 64 bits arrives here too.
  bool number_float(double value, const std::string& text) {
    const bool whole = text.find_first_of(".eE") == std::string::npos;
    if (Field* field = begin_value(whole ? Type::integer : Type::other)) {
      field->number = value < 0 ? Int64::min() : Int64::max();
      field->text = text;
    }
    return true;
  }

  bool string(std::string& text) {
    if (in_list()) {
      fields_.back().texts.push_back(std::move(text));
    } else if (Field* field = begin_value(Type::text)) {
      field->text = std::move(text);
    }
    return true;
  }

  bool start_object(size_t) {
    if (depth_ == 0) is_object_ = true;
    return descend(Type::other);
  }
  bool start_array(size_t) { return descend(Type::texts); }
  bool end_object() { return --depth_ >= 0; }
  bool end_array() { return --depth_ >= 0; }
  static bool binary(nlohmann::json::binary_t&) { return false; }

  // The library's own message quotes the input, which may be a password or broken UTF-8.
  static bool parse_error(size_t position, const std::string&, const nlohmann::json::exception&) {
    refuse(ErrorCode::bad_json, "the message is not valid JSON at byte {}", position);
  }

 private:
  bool in_list() const { return is_object_ && depth_ == 2 && fields_.back().type == Type::texts; }

  // The field, if the value is a field's own.
  Field* begin_value(Type type) {
    if (in_list()) fields_.back().type = Type::other;
    if (!is_object_ || depth_ != 1) return nullptr;
    fields_.back().type = type;
    return &fields_.back();
  }

  bool number(Type type, int64_t value) {
    if (Field* field = begin_value(type)) field->number = value;
    return true;
  }

  bool descend(Type type) {
    begin_value(type);
    if (++depth_ > Request::kMaxDepth) {
      refuse(ErrorCode::bad_json, "JSON may nest {} deep at most", Request::kMaxDepth);
    }
    return true;
  }

  std::vector<Field>& fields_;
  int depth_ = 0;
  bool is_object_ = false;
};

}  // namespace

Request::Request(std::string_view json) {
  constexpr size_t kFieldsOfAMove = 5;
  fields_.reserve(kFieldsOfAMove);
  // The parser would take a NUL for the end of the text.
  if (const size_t nul = json.find('\0'); nul != std::string_view::npos) {
    refuse(ErrorCode::bad_json, "the message is not valid JSON at byte {}", nul + 1);
  }
  FieldReader reader(fields_);
  nlohmann::json::sax_parse(json, &reader);
  if (!reader.is_object()) refuse(ErrorCode::bad_request, "a request must be a JSON object");
}

// As in JavaScript, the last of a repeated field counts.
const Field* Request::find(std::string_view name) const {
  const auto found =
      std::find_if(fields_.rbegin(), fields_.rend(), [&](const Field& f) { return f.name == name; });
  return found == fields_.rend() ? nullptr : &*found;
}

const Field* Request::find(std::string_view name, Type type, std::string_view description) const {
  const Field* field = find(name);
  if (field != nullptr && field->type != type) {
    refuse(ErrorCode::bad_request, "{} must be {}", name, description);
  }
  return field;
}

std::optional<bool> Request::boolean(std::string_view name) const {
  const Field* field = find(name, Type::boolean, "true or false");
  return field != nullptr ? std::optional(field->number != 0) : std::nullopt;
}

std::optional<int64_t> Request::integer(std::string_view name) const {
  const Field* field = find(name, Type::integer, "an integer");
  return field != nullptr ? std::optional(field->number) : std::nullopt;
}

std::optional<std::string_view> Request::text(std::string_view name) const {
  const Field* field = find(name, Type::text, "a string");
  return field != nullptr ? std::optional<std::string_view>(field->text) : std::nullopt;
}

std::optional<std::span<const std::string>> Request::texts(std::string_view name) const {
  const Field* field = find(name, Type::texts, "a list of strings");
  return field != nullptr ? std::optional(std::span(field->texts)) : std::nullopt;
}

std::optional<std::string> Request::digits(std::string_view name) const {
  const Field* field = find(name, Type::integer, "an integer");
  if (field == nullptr) return std::nullopt;
  return field->text.empty() ? std::to_string(field->number) : field->text;
}

std::optional<std::string> Request::text_or_digits(std::string_view name) const {
  const Field* field = find(name);
  if (field == nullptr || field->type == Type::integer) return digits(name);
  return find(name, Type::text, "a string or an integer")->text;
}

std::optional<int> Request::integer_in(std::string_view name, int least, int most, ErrorCode code) const {
  const auto value = integer(name);
  if (!value) return std::nullopt;
  if (*value < least || *value > most) {
    refuse(code, "{} is {}, but must be {} to {}", name, *digits(name), least, most);
  }
  return static_cast<int>(*value);
}

void refuse_choice(std::string_view name, std::string_view given, std::span<const std::string_view> choices,
                   ErrorCode code) {
  refuse(code, "{} is {}, but must be one of: {}", name, excerpt(given), fmt::join(choices, ", "));
}

}  // namespace minewire::wire
