#pragma once

#include <optional>
#include <string>
#include <string_view>

// From bytes to UTF-8. What is not valid in its encoding becomes U+FFFD.
namespace minewire::formats {

// Older programs save a name in their machine's code page without saying which. Most such names are Chinese.
enum class Encoding { utf8, gbk };

// A text file, in the encoding that its byte-order mark names or else UTF-8, with plain spaces for no-break
// ones. Nothing if the file is binary.
std::optional<std::string> decode_text(std::string_view bytes);

// Printable, trimmed, and cut to a length that can be shown.
std::string decode_name(std::string_view bytes, Encoding encoding);

// With a space in place of each control character.
std::string printable(std::string_view utf8);

// The first `count` characters.
std::string leading(std::string_view utf8, int count);

}  // namespace minewire::formats
