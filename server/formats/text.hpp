#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/formats/encoding.hpp"

// The words, numbers and lines of the text formats, however people have spaced and ended them.
namespace minewire::formats {

// Without ASCII white space at either end.
std::string_view strip(std::string_view text);

// Removes and returns the first run of anything but white space. It is empty at the end of the text.
std::string_view take_word(std::string_view& text);

// Each gives nothing unless the whole text is such a number.
std::optional<int> to_integer(std::string_view text);
std::optional<int64_t> to_thousandths(std::string_view text);  // with a decimal point or a decimal comma

// A line of the form "Key: value".
struct Field {
  std::string key;  // in lower case; empty if the line has none
  std::string_view value;
};

Field field_of(std::string_view line);

// The lines that are not blank, stripped, whichever way they end.
class Lines {
 public:
  explicit Lines(std::string_view text);

  std::optional<std::string_view> next();
  std::optional<std::string_view> peek() const { return Lines(*this).next(); }

  // The rest is about the line that next() last gave.
  std::string_view current() const { return current_; }

  // As an editor counts.
  int number() const { return number_; }

  // Says what the line is, "but" what it should have been.
  [[noreturn]] void reject(std::string_view but) const;

  // Rejects the line unless this part of it is one.
  int whole_number(std::string_view part) const;

 private:
  std::string_view rest_;
  std::string_view current_;
  char counted_end_;
  int number_ = 1;
};

}  // namespace minewire::formats
