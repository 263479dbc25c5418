#pragma once

#include <string>
#include <string_view>

namespace minewire {

inline constexpr size_t kLongestName = 24;  // in code points

// A player's name as it is kept: trimmed, and in Unicode's form NFC. Refuses as bad_request one that is too
// short or long, holds control characters, or shows nothing.
std::string clean_name(std::string_view text);

// A line that a user has written for others to read, trimmed. Refuses as bad_request one that is empty, has
// more than `longest` characters, or holds control characters.
std::string clean_note(std::string_view field, std::string_view text, size_t longest);

}  // namespace minewire
