#include "common/text.hpp"

#include <algorithm>
#include <bit>

namespace minewire {
namespace {

bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

// Removes the first character from `text`, which is not empty.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  char32_t character = lead & (0x7F >> std::countl_one(lead));
  text.remove_prefix(1);
  for (; !text.empty() && !starts_character(text.front()); text.remove_prefix(1)) {
    character = character << 6 | (text.front() & 0x3F);
  }
  return character;
}

bool is_space(char32_t c) {
  return (c >= 0x09 && c <= 0x0D) || (c >= 0x2000 && c <= 0x200B) ||
         std::u32string_view(U" \u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF").find(c) !=
             std::u32string_view::npos;
}

bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string_view trim(std::string_view text) {
  for (std::string_view rest = text; !rest.empty() && is_space(take_character(rest));) text = rest;
  size_t length = 0;
  for (std::string_view rest = text; !rest.empty();) {
    if (!is_space(take_character(rest))) length = text.size() - rest.size();
  }
  return text.substr(0, length);
}

size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, starts_character);
}

bool has_control_characters(std::string_view text) {
  while (!text.empty()) {
    if (is_control(take_character(text))) return true;
  }
  return false;
}

std::string excerpt(std::string_view text) {
  constexpr int kMaxCharacters = 32;
  std::string quoted = "\"";
  for (int i = 0; i < kMaxCharacters && !text.empty(); ++i) {
    const std::string_view before = text;
    const bool control = is_control(take_character(text));
    quoted += control ? "?" : before.substr(0, before.size() - text.size());
  }
  return quoted + (text.empty() ? "\"" : "...\"");
}

std::string excerpt(int64_t number) {
  if (number == INT64_MAX) return "huge";
  return number == INT64_MIN ? "hugely negative" : std::to_string(number);
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

}  // namespace minewire
