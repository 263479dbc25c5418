#include "common/text.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace minewire {
namespace {

// Removes the first character from `text`, which is not empty.
char32_t take_character(std::string_view& text) {
  size_t length = 0;
  UChar32 character = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro
  U8_NEXT_OR_FFFD(text, length, text.size(), character);
  text.remove_prefix(length);
  return character;
}

// A list and not a property of Unicode's, which a new release could change.
bool is_space(char32_t c) {
  return (c >= 0x09 && c <= 0x0D) || (c >= 0x2000 && c <= 0x200B) ||
         std::u32string_view(U" \u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF").find(c) !=
             std::u32string_view::npos;
}

bool is_control(char32_t c) {
  constexpr uint32_t kBreaking = U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
  constexpr uint32_t kReversing = U_MASK(U_LEFT_TO_RIGHT_EMBEDDING) | U_MASK(U_RIGHT_TO_LEFT_EMBEDDING) |
                                  U_MASK(U_LEFT_TO_RIGHT_OVERRIDE) | U_MASK(U_RIGHT_TO_LEFT_OVERRIDE) |
                                  U_MASK(U_LEFT_TO_RIGHT_ISOLATE) | U_MASK(U_RIGHT_TO_LEFT_ISOLATE) |
                                  U_MASK(U_FIRST_STRONG_ISOLATE) | U_MASK(U_POP_DIRECTIONAL_FORMAT) |
                                  U_MASK(U_POP_DIRECTIONAL_ISOLATE);
  return (U_GET_GC_MASK(c) & kBreaking) != 0 || (U_MASK(u_charDirection(c)) & kReversing) != 0;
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
  size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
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
