#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text on its way to and from a terminal. These follow the process's locale.
namespace minewire::client {

bool locale_is_utf8();

// Any bytes, made safe to print: control characters, broken UTF-8 and, outside a UTF-8 locale, all but
// ASCII become question marks.
std::string printable(std::string_view text);

// Any bytes as valid UTF-8, which is all that a WebSocket carries.
std::string well_formed(const std::string& text);

void erase_last_character(std::string& text);

// The columns that printable text takes.
int width_of(std::string_view text);

// The start of printable text that fits in so many columns.
std::string_view clip(std::string_view text, int columns);

// Clipped or padded to exactly so many columns.
std::string fit(std::string_view text, int columns);

// Broken at spaces where it can be.
std::vector<std::string> wrap(std::string_view text, int columns);

// Decimal digits and nothing else.
std::optional<int> to_number(std::string_view text);

// The start of what the user typed, in quotes, for a message.
std::string quote(std::string_view text);

}  // namespace minewire::client
