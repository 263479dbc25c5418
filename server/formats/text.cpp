#include "server/formats/text.hpp"

#include <algorithm>
#include <charconv>

#include "common/text.hpp"
#include "server/formats/faults.hpp"

namespace minewire::formats {
namespace {

bool is_blank(char c) {
  // Old editors end a file with Ctrl-Z.
  return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A';
}

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

}  // namespace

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

Field field_of(std::string_view line) {
  const size_t colon = line.find(':');
  if (colon == std::string_view::npos) return {};
  return {ascii_lower(strip(line.substr(0, colon))), strip(line.substr(colon + 1))};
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
  current_ = strip(line);
  return current_;
}

void Lines::reject(std::string_view but) const {
  throw Refusal(ErrorCode::bad_request, fmt::format("line {} is {}, but {}", number_, excerpt(current_), but),
                Key{"file_line"}, {std::to_string(number_), excerpt(current_)});
}

int Lines::whole_number(std::string_view part) const {
  if (const auto value = to_integer(part)) return *value;
  reject("needs a whole number");
}

}  // namespace minewire::formats
