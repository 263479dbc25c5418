#include "client/text.hpp"

#include <algorithm>
#include <charconv>
#include <cwchar>

#include <langinfo.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include "common/text.hpp"

namespace minewire::client {
namespace {

struct Character {
  std::string_view bytes;
  int width;  // negative if the locale cannot show it
};

Character first_character(std::string_view text) {
  int32_t length = 0;
  UChar32 character = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro
  U8_NEXT(text.data(), length, std::ssize(text), character);
  const bool shown = character >= 0 && (character < 0x80 || locale_is_utf8());
  // The width is the C library's, since ncurses goes by that.
  return {text.substr(0, length), shown ? wcwidth(character) : -1};
}

}  // namespace

bool locale_is_utf8() {
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto [bytes, width] = first_character(text);
    safe += width < 0 || has_control_characters(bytes) ? "?" : bytes;
    text.remove_prefix(bytes.size());
  }
  return safe;
}

std::string well_formed(const std::string& text) {
  std::string mended;
  icu::UnicodeString::fromUTF8(text).toUTF8String(mended);
  return mended;
}

void erase_last_character(std::string& text) {
  auto length = static_cast<int32_t>(text.size());
  if (length > 0) U8_BACK_1(reinterpret_cast<const uint8_t*>(text.data()), 0, length);
  text.resize(length);
}

int width_of(std::string_view text) {
  int columns = 0;
  while (!text.empty()) {
    const auto [bytes, width] = first_character(text);
    columns += std::max(width, 0);
    text.remove_prefix(bytes.size());
  }
  return columns;
}

std::string_view clip(std::string_view text, int columns) {
  size_t length = 0;
  while (length < text.size()) {
    const auto [bytes, width] = first_character(text.substr(length));
    columns -= std::max(width, 0);
    if (columns < 0) break;
    length += bytes.size();
  }
  return text.substr(0, length);
}

std::string fit(std::string_view text, int columns) {
  const std::string_view kept = clip(text, columns);
  return std::string(kept).append(std::max(columns - width_of(kept), 0), ' ');
}

std::vector<std::string> wrap(std::string_view text, int columns) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    // Two columns hold any character, so every line takes some text.
    size_t length = clip(text, std::max(columns, 2)).size();
    if (const size_t space = text.rfind(' ', length);
        length < text.size() && space != text.npos && space > 0) {
      length = space;
    }
    lines.emplace_back(text.substr(0, length));
    text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
  }
  return lines;
}

std::optional<int> to_number(std::string_view text) {
  int number = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || stop != text.end() || text.front() == '-') return std::nullopt;
  return number;
}

std::string quote(std::string_view text) {
  return excerpt(printable(text));
}

}  // namespace minewire::client
