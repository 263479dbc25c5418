#include "server/formats/encoding.hpp"

#include <algorithm>

#include <unicode/errorcode.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "common/text.hpp"

namespace minewire::formats {
namespace {

constexpr int kMaxNameCharacters = 64;

icu::UnicodeString decoded(std::string_view bytes, const char* charset) {
  return {bytes.data(), static_cast<int32_t>(bytes.size()), charset};
}

std::string utf8_of(const icu::UnicodeString& text) {
  std::string utf8;
  return text.toUTF8String(utf8);
}

// Every binary format has a small number in its first bytes.
bool starts_as_text(std::string_view bytes) {
  return std::ranges::all_of(bytes.substr(0, 16),
                             [](uint8_t c) { return c >= ' ' || (c >= '\t' && c <= '\r'); });
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
  icu::ErrorCode status;
  int32_t mark = 0;
  const char* charset =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int32_t>(bytes.size()), &mark, status);
  if (charset == nullptr && !starts_as_text(bytes)) return std::nullopt;
  return utf8_of(
      decoded(bytes.substr(mark), charset != nullptr ? charset : "UTF-8").findAndReplace(u"\u00A0", u" "));
}

std::string decode_name(std::string_view bytes, Encoding encoding) {
  const std::string whole = utf8_of(decoded(bytes, encoding == Encoding::gbk ? "GBK" : "UTF-8"));
  return std::string(trim(printable(leading(trim(whole), kMaxNameCharacters))));
}

std::string printable(std::string_view utf8) {
  const icu::UnicodeString characters = icu::UnicodeString::fromUTF8(utf8);
  std::string text;
  for (int32_t at = 0; at < characters.length(); at = characters.moveIndex32(at, 1)) {
    const std::string character = utf8_of(characters.char32At(at));
    text += has_control_characters(character) ? " " : character;
  }
  return text;
}

std::string leading(std::string_view utf8, int count) {
  const icu::UnicodeString characters = icu::UnicodeString::fromUTF8(utf8);
  return utf8_of(characters.tempSubString(0, characters.moveIndex32(0, count)));
}

}  // namespace minewire::formats
