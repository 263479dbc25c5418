#pragma once

#include <string>
#include <string_view>

namespace minewire {

inline constexpr size_t kLongestName = 24;  // in code points

// A player's name as it is kept: trimmed, and in Unicode's form NFC. Refuses as bad_request one that is too
// short or long, holds control characters, or shows nothing.
std::string clean_name(std::string_view text);

}  // namespace minewire
