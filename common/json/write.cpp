#include "common/json/write.hpp"

#include <array>
#include <charconv>

#include <fmt/core.h>

namespace minewire::json {
namespace {

void append_number(std::string& out, auto number) {
  std::array<char, 32> digits;
  out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data());
}

bool needs_escape(char c) {
  return static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\';
}

}  // namespace

void write_text(std::string& out, std::string_view text) {
  out += '"';
  while (true) {
    const size_t plain = std::ranges::find_if(text, needs_escape) - text.begin();
    out += text.substr(0, plain);
    if (plain == text.size()) break;
    const char c = text[plain];
    out += c < ' ' ? fmt::format("\\u{:04x}", static_cast<int>(c)) : std::string{'\\', c};
    text.remove_prefix(plain + 1);
  }
  out += '"';
}

void write_integer(std::string& out, int64_t number) {
  append_number(out, number);
}

// The shortest text that reads back the same, so a tiny risk is never rounded to a certain 0 or 1.
void write_real(std::string& out, double number) {
  append_number(out, number);
}

void begin_item(std::string& out, std::string_view key) {
  if (out.back() != '{' && out.back() != '[') out += ',';
  if (key.empty()) return;
  out += '"';
  out += key;
  out += '"';
  out += ':';
}

}  // namespace minewire::json
