#include "server/formats/text.hpp"

#include <algorithm>
#include <charconv>

#include <iconv.h>

#include "common/text.hpp"
#include "server/formats/readers.hpp"

namespace minewire::formats {
namespace {

constexpr size_t kMaxNameCharacters = 64;
constexpr size_t kSniffedBytes = 16;

bool is_high(char c) {
  return static_cast<uint8_t>(c) >= 0x80;
}

bool is_blank(char c) {
  // Old editors end a file with Ctrl-Z.
  return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A';
}

bool is_textual(char c) {
  return is_high(c) || c >= ' ' || (c >= '\t' && c <= '\r');
}

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// Nothing if the bytes are not valid in their encoding.
std::optional<std::string> convert(std::string_view bytes, const char* from, const char* to = "UTF-8") {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<intptr_t>(converter) == -1) return std::nullopt;
  std::string converted;
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it
  size_t in_left = bytes.size();
  for (bool moving = true; moving && in_left > 0;) {
    std::array<char, 4096> buffer;
    char* out = buffer.data();
    size_t out_left = buffer.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    converted.append(buffer.data(), out);
    moving = out != buffer.data();
  }
  iconv_close(converter);
  if (in_left > 0) return std::nullopt;
  return converted;
}

// Converting to UTF-8 itself would let code points past U+10FFFF through.
bool is_utf8(std::string_view bytes) {
  return std::ranges::none_of(bytes, is_high) || convert(bytes, "UTF-8", "UTF-16LE");
}

// Many Latin-1 names are valid GBK too. Their accented letters come singly, or as a lower-case pair inside a
// word, where a Chinese name is a longer run of such bytes.
bool reads_as_latin(std::string_view bytes) {
  constexpr uint8_t kFirstLetter = 0xC0;
  constexpr uint8_t kFirstLowerCase = 0xDF;
  for (size_t at = 0; at < bytes.size(); ++at) {
    if (!is_high(bytes[at])) continue;
    if (static_cast<uint8_t>(bytes[at]) < kFirstLetter) return false;
    if (at == 0 || !is_high(bytes[at - 1])) continue;
    if (at < 2 || !is_letter(bytes[at - 2])) return false;
    if (std::min<uint8_t>(bytes[at - 1], bytes[at]) < kFirstLowerCase) return false;
  }
  return true;
}

std::string to_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  if (!reads_as_latin(bytes)) {
    if (auto chinese = convert(bytes, "GBK")) return std::move(*chinese);
  }
  // What Windows saves as Latin-1.
  if (auto western = convert(bytes, "CP1252")) return std::move(*western);
  std::string ascii(bytes);
  std::ranges::replace_if(ascii, is_high, '?');
  return ascii;
}

// Removes and returns the first character of UTF-8 text.
std::string_view take_character(std::string_view& text) {
  size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

// Without a byte-order mark, UTF-16 shows as ASCII with every other byte zero.
const char* utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  if (bytes.size() < kSniffedBytes) return nullptr;
  const bool big_endian = bytes[0] == 0;
  for (size_t at = 0; at < kSniffedBytes; ++at) {
    const bool high_half = (at % 2 == 0) == big_endian;
    if (high_half ? bytes[at] != 0 : !is_textual(bytes[at])) return nullptr;
  }
  return big_endian ? "UTF-16BE" : "UTF-16LE";
}

// Text that was copied from a web page may have no-break spaces.
std::string with_plain_spaces(std::string_view utf8) {
  std::string text;
  while (!utf8.empty()) {
    const std::string_view character = take_character(utf8);
    text += character == "\u00A0" ? " " : character;
  }
  return text;
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  std::optional<std::string> text;
  if (const char* order = utf16_order(bytes)) {
    text = convert(bytes, order);
    if (!text) reject("the file is UTF-16 text, but is cut short or damaged");
  } else if (std::ranges::all_of(bytes.substr(0, kSniffedBytes), is_textual)) {
    text = bytes;
  } else {
    return std::nullopt;
  }
  if (text->starts_with(kByteOrderMark)) text->erase(0, kByteOrderMark.size());
  if (text->find("\u00A0") != std::string::npos && is_utf8(*text)) text = with_plain_spaces(*text);
  return text;
}

std::string printable(std::string_view bytes) {
  const std::string utf8 = to_utf8(bytes);
  std::string text;
  for (std::string_view rest = utf8; !rest.empty();) {
    const std::string_view character = take_character(rest);
    text += has_control_characters(character) ? " " : character;
  }
  return text;
}

std::string decode_name(std::string_view bytes) {
  const std::string whole = printable(bytes);
  const std::string_view name = trim(whole);
  std::string_view rest = name;
  for (size_t kept = 0; kept < kMaxNameCharacters && !rest.empty(); ++kept) take_character(rest);
  return std::string(trim(name.substr(0, name.size() - rest.size())));
}

std::string quote(std::string_view bytes) {
  return excerpt(to_utf8(bytes));
}

std::string_view strip(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view take_word(std::string_view& text) {
  const auto start = std::ranges::find_if_not(text, is_blank);
  const auto end = std::find_if(start, text.end(), is_blank);
  text = {end, text.end()};
  return {start, end};
}

std::optional<int> to_integer(std::string_view text) {
  int number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && stop == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<int64_t> to_thousandths(std::string_view text) {
  const size_t mark = std::min(text.find_first_of(".,"), text.size());
  const std::string_view decimals = text.substr(std::min(mark + 1, text.size()));
  const auto whole = to_integer(text.substr(0, mark));
  if (!whole || !std::ranges::all_of(decimals, is_digit)) return std::nullopt;
  int fraction = 0;
  for (size_t at = 0; at < 3; ++at) {
    fraction = fraction * 10 + (at < decimals.size() ? decimals[at] - '0' : 0);
  }
  return int64_t{*whole} * 1000 + (text.starts_with('-') ? -fraction : fraction);
}

Lines::Lines(std::string_view text)
    : rest_(text), counted_end_(text.find('\n') == std::string_view::npos ? '\r' : '\n') {}

std::optional<std::string_view> Lines::next() {
  for (; !rest_.empty() && is_blank(rest_.front()); rest_.remove_prefix(1)) {
    if (rest_.front() == counted_end_) ++number_;
  }
  if (rest_.empty()) return std::nullopt;
  const auto end = std::ranges::find_if(rest_, [](char c) { return c == '\r' || c == '\n'; });
  const std::string_view line(rest_.begin(), end);
  rest_.remove_prefix(line.size());
  return strip(line);
}

}  // namespace minewire::formats
