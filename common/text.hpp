#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// All text is valid UTF-8 by the time it gets here.
namespace minewire {

// Without the white space at either end, Unicode's included. Seeds pass through this, so what counts as
// white space is part of every seeded board and must never change.
std::string_view trim(std::string_view text);

// The number of code points.
size_t count_characters(std::string_view text);

// True for control characters, line separators and the marks that reverse the text around them.
bool has_control_characters(std::string_view text);

// The start of a user's text, in quotes, to be repeated in an error message.
std::string excerpt(std::string_view text);

// The same for a user's integer, which arrives clamped to 64 bits.
std::string excerpt(int64_t number);

std::string ascii_lower(std::string_view text);

}  // namespace minewire
