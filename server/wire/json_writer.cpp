#include "server/wire/json_writer.hpp"

#include <array>
#include <charconv>

#include <fmt/core.h>

namespace minewire::wire {
namespace {

void append_number(std::string& text, auto number) {
  std::array<char, 32> digits;
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

}  // namespace

JsonWriter::JsonWriter() : closers_("}") {
  constexpr size_t kTypicalUpdate = 160;
  text_.reserve(kTypicalUpdate);
  text_ += '{';
}

JsonWriter& JsonWriter::open(std::string_view key, char opener, char closer) {
  write_key(key);
  text_ += opener;
  closers_ += closer;
  return *this;
}

JsonWriter& JsonWriter::close() {
  text_ += closers_.back();
  closers_.pop_back();
  return *this;
}

std::string JsonWriter::finish() {
  while (!closers_.empty()) close();
  return std::move(text_);
}

void JsonWriter::write_key(std::string_view key) {
  if (text_.back() != '{' && text_.back() != '[') text_ += ',';
  if (key.empty()) return;
  text_ += '"';
  text_ += key;
  text_ += "\":";
}

void JsonWriter::write_integer(int64_t number) {
  append_number(text_, number);
}

// The shortest text that reads back the same, so a tiny risk is never rounded to a certain 0 or 1.
void JsonWriter::write(double number) {
  append_number(text_, number);
}

void JsonWriter::write(Point point) {
  text_ += '[';
  write_integer(point.x);
  text_ += ',';
  write_integer(point.y);
  text_ += ']';
}

void JsonWriter::write(std::string_view text) {
  text_ += '"';
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ') {
      text_ += fmt::format("\\u{:04x}", static_cast<int>(c));
      continue;
    }
    if (c == '"' || c == '\\') text_ += '\\';
    text_ += c;
  }
  text_ += '"';
}

}  // namespace minewire::wire
