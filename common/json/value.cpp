#include "common/json/value.hpp"

#include <array>
#include <limits>

#include <nlohmann/json.hpp>

#include "common/refusal.hpp"

namespace minewire::json {
namespace {

using Int64 = std::numeric_limits<int64_t>;

// Receives nlohmann's SAX events.
class Builder {
 public:
  Value root;

  bool key(std::string& name) {
    open_[depth_ - 1]->items.emplace_back().key = std::move(name);
    return true;
  }

  bool null() {
    next(Value::Type::null);
    return true;
  }

  bool boolean(bool truth) {
    next(Value::Type::boolean).integer = truth ? 1 : 0;
    return true;
  }

  bool number_integer(int64_t number) {
    Value& value = next(Value::Type::integer);
    value.integer = number;
    value.real = static_cast<double>(number);
    return true;
  }

  bool number_unsigned(uint64_t number) {
    if (number > Int64::max()) return number_float(static_cast<double>(number), std::to_string(number));
    return number_integer(static_cast<int64_t>(number));
  }

  // An integer that does not fit 64 bits arrives here too.
  bool number_float(double number, const std::string& text) {
    const bool whole = text.find_first_of(".eE") == std::string::npos;
    Value& value = next(whole ? Value::Type::integer : Value::Type::real);
    value.integer = number < 0 ? Int64::min() : Int64::max();
    value.real = number;
    value.text = text;
    return true;
  }

  bool string(std::string& text) {
    next(Value::Type::text).text = std::move(text);
    return true;
  }

  bool start_object(size_t) { return descend(Value::Type::object); }
  bool start_array(size_t) { return descend(Value::Type::list); }
  bool end_object() { return ascend(); }
  bool end_array() { return ascend(); }
  static bool binary(nlohmann::json::binary_t&) { return false; }

  // The library's own message quotes the input, which may be a password or broken UTF-8.
  static bool parse_error(size_t position, const std::string&, const nlohmann::json::exception&) {
    refuse(ErrorCode::bad_json, "the message is not valid JSON at byte {}", position);
  }

 private:
  Value& next(Value::Type type) {
    Value* value = &root;
    if (depth_ > 0) {
      Value& holder = *open_[depth_ - 1];
      value = holder.type == Value::Type::object ? &holder.items.back() : &holder.items.emplace_back();
    }
    value->type = type;
    return *value;
  }

  bool descend(Value::Type type) {
    constexpr size_t kFieldsOfAMove = 6;
    if (depth_ == open_.size()) refuse(ErrorCode::bad_json, "JSON may nest {} deep at most", open_.size());
    Value& value = next(type);
    if (depth_ == 0) value.items.reserve(kFieldsOfAMove);
    open_[depth_++] = &value;
    return true;
  }

  bool ascend() {
    --depth_;
    return true;
  }

  std::array<Value*, Value::kMaxDepth> open_{};
  size_t depth_ = 0;
};

}  // namespace

Value Value::parse(std::string_view json) {
  // The parser would take a NUL for the end of the text.
  if (const size_t nul = json.find('\0'); nul != std::string_view::npos) {
    refuse(ErrorCode::bad_json, "the message is not valid JSON at byte {}", nul + 1);
  }
  Builder builder;
  nlohmann::json::sax_parse(json, &builder);
  return std::move(builder.root);
}

const Value* Value::find(std::string_view name) const {
  const auto found = std::find_if(items.rbegin(), items.rend(), [&](const Value& item) {
    return item.key == name && item.type != Type::null;
  });
  return found == items.rend() ? nullptr : &*found;
}

}  // namespace minewire::json
