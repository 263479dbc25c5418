// Links that hold a board: those of the PTTA calculator and LlamaSweeper, and Minewire's own.

#include <map>

#include <boost/url/url.hpp>

#include "common/text.hpp"
#include "server/formats/grid.hpp"
#include "server/formats/mines.hpp"
#include "server/no_guess/generate.hpp"

namespace minewire::formats {
namespace {

// Far more than the largest layout takes.
constexpr size_t kLongestLink = 300'000;

class Query {
 public:
  // The query may follow a #, or stand alone.
  explicit Query(std::string_view link) {
    link.remove_prefix(link.find('?') + 1);
    const auto escaped = boost::urls::make_pct_string_view(link.substr(0, link.find('#')));
    if (!escaped) kDamaged.reject("it has a % without two hexadecimal digits");
    boost::urls::url url;
    url.set_encoded_query(*escaped);
    for (const auto& parameter : url.params()) {
      if (!parameter.value.empty()) values_.emplace(ascii_lower(parameter.key), printable(parameter.value));
    }
  }

  bool has(const std::string& name) const { return values_.contains(name); }
  std::string text(const std::string& name) const { return has(name) ? values_.at(name) : ""; }

  int number(const std::string& name) const {
    if (const auto value = to_integer(text(name))) return *value;
    kDamaged.reject("{} is {}, but must be a whole number", name, excerpt(text(name)));
  }

 private:
  std::map<std::string, std::string> values_;
};

Size ptta_size(std::string_view b) {
  if (b == "1") return size_of(Level::beginner);
  if (b == "2") return size_of(Level::intermediate);
  if (b == "3") return size_of(Level::expert);
  const auto width = to_integer(b.substr(0, b.size() / 2));
  const auto height = to_integer(b.substr(b.size() / 2));
  if (!width || !height) kNoSize.reject("b is {}, but must be 1, 2, 3, or the width and height", excerpt(b));
  return checked_size(*width, *height);
}

// Each digit of `m` is five cells.
Layout read_ptta(std::string_view b, std::string_view m) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuv";
  const Size size = ptta_size(b);
  if (const size_t at = m.find_first_not_of(kDigits); at != std::string_view::npos) {
    kDamaged.reject("m has {}, but its digits are 0 to 9 and a to v", excerpt(leading(m.substr(at), 1)));
  }
  if (const size_t length = (size.cells() + 4) / 5; m.size() != length) {
    const Fault& fault = m.size() < length ? kCutShort : kDamaged;
    fault.reject("m has {} digits, but a {}x{} board takes {}", m.size(), size.width, size.height, length);
  }
  std::vector<Point> mines;
  for (int index = 0; index < size.cells(); ++index) {
    if ((kDigits.find(m[index / 5]) & 16U >> index % 5) != 0) mines.push_back(size.point(index));
  }
  return checked_layout(size, mines);
}

// A link has hyphens for line ends.
std::string as_lines(std::string rows) {
  std::ranges::replace(rows, '-', '\n');
  return rows;
}

Layout read_spelt_layout(const std::string& rows) {
  std::string text = as_lines(ascii_lower(rows));
  std::ranges::replace(text, 'x', '*');
  std::ranges::replace(text, 'o', '.');
  if (text.find('*') == std::string::npos) kNoBoard.reject("its layout has no mine");
  return read_grid(text);
}

BoardCode seeded_code(const Query& query) {
  const Level level = from_name<Level>(query.text("level")).value_or(Level::beginner);
  std::array numbers{size_of(level).width, size_of(level).height, mines_of(level)};
  if (query.has("width")) numbers = {query.number("width"), query.number("height"), query.number("mines")};
  std::optional<FirstClick> first_click;
  if (query.text("first_click") == "safe") first_click = FirstClick::safe;
  const BoardSpec spec =
      make_spec(numbers[0], numbers[1], numbers[2], first_click, query.text("no_guess") == "1");
  return {spec, seed_from_text(trim(query.text("seed"))), spec.size.centre()};
}

File laid_from(const BoardCode& code) {
  std::optional<Layout> layout = generate(code);
  if (!layout) kNoBoard.reject("no board without guessing was found for it");
  return {Format::link, std::move(*layout), code};
}

}  // namespace

bool looks_like_link(std::string_view text) {
  const std::string_view word = take_word(text);
  if (!strip(text).empty() || word.size() > kLongestLink) return false;
  const std::string link = ascii_lower(word);
  if (link.starts_with("http://") || link.starts_with("https://")) return true;
  const std::string_view query = std::string_view(link).substr(link.find('?') + 1);
  return std::ranges::any_of(
      std::array{"b=", "m=", "code=", "layout=", "position=", "level=", "width=", "seed="},
      [&](const char* start) { return query.starts_with(start); });
}

File read_link(std::string_view text) {
  const Query query(strip(text));
  if (query.has("b") && query.has("m")) {
    return {Format::link, read_ptta(query.text("b"), ascii_lower(query.text("m")))};
  }
  if (query.has("code")) return laid_from(BoardCode::from_text(query.text("code")));
  if (query.has("layout")) return {Format::link, read_spelt_layout(query.text("layout"))};
  if (query.has("position")) return {Format::link, read_position(as_lines(query.text("position")))};
  if (query.has("seed")) return laid_from(seeded_code(query));
  kNoBoard.reject("it names no one board, as it would with b and m, code, layout, position or seed");
}

}  // namespace minewire::formats
