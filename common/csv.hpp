#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <fmt/core.h>

#include "common/ids.hpp"
#include "common/names.hpp"

namespace minewire {

// A table as RFC 4180 has it, which is safe to open in a spreadsheet: text never becomes a formula.
class Csv {
 public:
  // Each cell is text, an id, an enum, a number, a bool, or an optional of those.
  template <class... Cells>
  void row(const Cells&... cells) {
    (cell(cells), ...);
    end_row();
  }

  // For a row whose length is not fixed.
  template <class Cell>
  void cell(const Cell& value) {
    if (std::exchange(in_row_, true)) text_ += ',';
    write(value);
  }

  void end_row() {
    text_ += "\r\n";
    in_row_ = false;
  }

  const std::string& text() const { return text_; }

 private:
  // Text is quoted for a semicolon or a tab too, since some spreadsheets split there.
  void write(std::string_view text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    const bool formula = first != text.npos && std::string_view("=+-@").find(text[first]) != text.npos;
    const bool quoted = text.find_first_of(",;\"\t\r\n") != text.npos;
    if (quoted) text_ += '"';
    if (formula) text_ += '\'';
    for (const char c : text) text_.append(c == '"' ? 2 : 1, c);
    if (quoted) text_ += '"';
  }

  template <class Number>
    requires std::is_arithmetic_v<Number>
  void write(Number number) {
    text_ += fmt::format("{}", number);
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void write(Enum value) {
    write(name_of(value));
  }

  template <class Kind>
  void write(const Id<Kind>& id) {
    write(id.text);
  }

  template <class T>
  void write(const std::optional<T>& value) {
    if (value) write(*value);
  }

  std::string text_;
  bool in_row_ = false;
};

}  // namespace minewire
