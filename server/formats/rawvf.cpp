// Replays as text: a header, the board, and one event a line.

#include "common/text.hpp"
#include "server/formats/mines.hpp"
#include "server/formats/text.hpp"
#include "server/formats/writers.hpp"

namespace minewire::formats {
namespace {

// In the order of Input.
constexpr auto kCodes =
    std::to_array<std::string_view>({"mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "sc", "mt"});

constexpr auto kOtherRules =
    std::to_array<std::string_view>({"superflag", "elmartechnique", "nonomouse", "autoflag", "lawnmower"});

struct Field {
  std::string key;  // in lower case; empty if the line has none
  std::string_view value;
};

Field field_of(std::string_view line) {
  const size_t colon = line.find(':');
  if (colon == std::string_view::npos) return {};
  return {ascii_lower(strip(line.substr(0, colon))), strip(line.substr(colon + 1))};
}

struct Header {
  std::optional<int> width;
  std::optional<int> height;
  std::optional<int> mines;
  Setup setup;
  std::string_view player;
};

// Up to and including the line "Board:".
Header read_header(Lines& lines) {
  Header header;
  while (const auto line = lines.next()) {
    const Field field = field_of(*line);
    const std::string& key = field.key;
    const bool on = ascii_lower(field.value) == "on";
    const auto number = [&] {
      if (const auto value = to_integer(field.value)) return *value;
      reject("line {} is {}, but needs a whole number", lines.number(), quote(*line));
    };
    if (key == "board") return header;
    if (field.value.empty()) continue;
    if (key == "width") header.width = number();
    if (key == "height") header.height = number();
    if (key == "mines") header.mines = number();
    if (key == "squaresize") header.setup.cell_pixels = number();
    if (key == "marks" || key == "questionmarks") header.setup.question_marks = on;
    if (key == "superclick") header.setup.click_chords = on;
    if (key == "player") header.player = field.value;
    const bool other_rule = on && std::ranges::count(kOtherRules, key) > 0;
    if (other_rule || (key == "lives" && to_integer(field.value) > 1)) {
      reject("line {} is {}, a change to the rules that is not supported", lines.number(), quote(*line));
    }
  }
  reject(R"(it is cut short before the line "Board:")");
}

bool is_row(std::string_view line, Size size) {
  return std::ssize(line) == size.width && line.find_first_not_of("*0") == std::string_view::npos;
}

Layout read_board(Lines& lines, const Header& header) {
  if (!header.width || !header.height) reject("its header has no {}", header.width ? "Height" : "Width");
  const Size size = checked_size(*header.width, *header.height);
  std::vector<Point> mines;
  for (int y = 0; y < size.height; ++y) {
    const auto row = lines.next();
    if (!row) reject("it is cut short after {} of the board's {} rows", y, size.height);
    if (!is_row(*row, size)) {
      reject("line {} is {}, but must be a row of {} cells, each * or 0", lines.number(), quote(*row),
             size.width);
    }
    for (int x = 0; x < size.width; ++x) {
      if ((*row)[x] == '*') mines.push_back({x, y});
    }
  }
  if (const auto more = Lines(lines).next(); more && is_row(*more, size)) {
    reject("its board has more rows than its Height of {}", size.height);
  }
  return checked_layout(size, mines, header.mines.value_or(mines.size()));
}

// From the first brackets. The column and row before them are left alone: programs count them differently.
std::optional<Pixel> pixel_in(std::string_view text) {
  const size_t open = text.find('(');
  const size_t close = text.find(')', open);
  if (close == std::string_view::npos) return std::nullopt;
  text = text.substr(open + 1, close - open - 1);
  const auto x = to_thousandths(take_word(text));
  const auto y = to_thousandths(strip(text));
  if (!x || !y) return std::nullopt;
  const auto rounded_down = [](int64_t thousandths) {
    return (thousandths - (thousandths < 0 ? 999 : 0)) / 1000;
  };
  return Pixel{rounded_down(*x), rounded_down(*y)};
}

// Every line that is not a mouse event says what follows from those that are.
void read_events(Lines& lines, Playback& playback) {
  while (const auto line = lines.next()) {
    std::string_view rest = *line;
    const auto time = to_thousandths(take_word(rest));
    const std::string code = ascii_lower(take_word(rest));
    const auto known = std::ranges::find(kCodes, code);
    if (known == kCodes.end()) {
      if (time && code.size() < 2) reject("line {} is cut short at {}", lines.number(), quote(*line));
      continue;
    }
    const auto input = static_cast<Input>(known - kCodes.begin() + 1);
    const auto at = input == Input::switch_marks ? Pixel{} : pixel_in(rest);
    if (!time || !at) {
      reject(R"x(line {} is {}, but must be an event such as "1.250 lc (56 24)")x", lines.number(),
             quote(*line));
    }
    playback.feed({Millis(*time), input, *at});
  }
}

std::string_view level_name(const Layout& layout) {
  const auto level = level_of(layout.size(), layout.mines());
  if (level == Level::beginner8) return "Beginner";
  if (level == Level::intermediate) return "Intermediate";
  return level == Level::expert ? "Expert" : "Custom";
}

std::string seconds(Millis time) {
  return fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000);
}

}  // namespace

bool looks_like_rawvf(std::string_view text) {
  Lines lines(text);
  while (const auto line = lines.next()) {
    const Field field = field_of(*line);
    if (field.key == "rawvf_version" || (field.key == "board" && field.value.empty())) return true;
  }
  return false;
}

Replay read_rawvf(std::string_view text) {
  Lines lines(text);
  const Header header = read_header(lines);
  Playback playback(read_board(lines, header), header.setup);
  read_events(lines, playback);
  return playback.finish(decode_name(header.player));
}

std::string write_rawvf(const Recording& recording) {
  const auto& [layout, credits, events, won, time, bbbv] = recording;
  const auto started = std::chrono::floor<std::chrono::seconds>(credits.ended_at - time).time_since_epoch();
  std::string text = fmt::format(
      "RawVF_Version: Rev6\nProgram: {}\nPlayer: {}\nTimestamp: {}\nLevel: {}\nWidth: {}\nHeight: {}\n"
      "Mines: {}\nMarks: Off\nTime: {}\nBBBV: {}\nBoard:\n",
      credits.program, credits.player, started.count(), level_name(layout), layout.size().width,
      layout.size().height, layout.mines(), seconds(time), bbbv);
  for (std::string& row : layout.to_rows()) {
    std::ranges::replace(row, '.', '0');
    text += row + '\n';
  }
  text += "Events:\n";
  for (const auto& [when, input, at] : events) {
    text += fmt::format("{} {} {} {} ({} {})\n", seconds(when), kCodes[static_cast<size_t>(input) - 1],
                        at.x / kUsualCellPixels + 1, at.y / kUsualCellPixels + 1, at.x, at.y);
  }
  return text;
}

}  // namespace minewire::formats
