#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Text as people save it. None of these formats declares its encoding.
namespace minewire::formats {

// The content of a text file without its byte-order mark, or nothing if the file is binary. UTF-16 becomes
// UTF-8; any other encoding stays as it is, since only names are more than ASCII.
std::optional<std::string> decode_text(std::string_view bytes);

// From UTF-8, GBK or Latin-1 to UTF-8, with a space in place of each control character.
std::string printable(std::string_view bytes);

// The same, trimmed and cut to a length that can be shown.
std::string decode_name(std::string_view bytes);

// The start of some text in any encoding, to be repeated in an error message.
std::string quote(std::string_view bytes);

// Without ASCII white space at either end.
std::string_view strip(std::string_view text);

// Removes and returns the first run of anything but white space. It is empty at the end of the text.
std::string_view take_word(std::string_view& text);

// Each gives nothing unless the whole text is such a number.
std::optional<int> to_integer(std::string_view text);
std::optional<int64_t> to_thousandths(std::string_view text);  // with a decimal point or a decimal comma

// The lines that are not blank, stripped, whichever way they end.
class Lines {
 public:
  explicit Lines(std::string_view text);

  std::optional<std::string_view> next();

  // Of the line that next() gave, as an editor counts.
  int number() const { return number_; }

 private:
  std::string_view rest_;
  char counted_end_;
  int number_ = 1;
};

}  // namespace minewire::formats
