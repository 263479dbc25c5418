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

// These tell what follows from the mouse events, or how the window scrolled.
constexpr auto kRemarks =
    std::to_array<std::string_view>({"start", "won", "lost", "boom", "blast", "local_blast", "nonstandard",
                                     "closed", "flag", "pressed", "questionmark", "pressedqm", "sx", "sy"});

constexpr auto kRuleChanges =
    std::to_array<std::string_view>({"superflag", "elmartechnique", "nonomouse", "autoflag", "lawnmower"});

struct Header {
  std::optional<int> width;
  std::optional<int> height;
  std::optional<int> mines;
  Setup setup;
  std::string_view player;
};

bool could_be_row(std::string_view line) {
  return line.find_first_not_of("*0") == std::string_view::npos;
}

// Up to the board, which one converter leaves without its line "Board:".
Header read_header(Lines& lines) {
  Header header;
  while (const auto line = lines.peek()) {
    if (header.width && header.height && could_be_row(*line)) return header;
    lines.next();
    const Field field = field_of(*line);
    const std::string& key = field.key;
    const bool on = ascii_lower(field.value) == "on";
    const auto number = [&] { return lines.whole_number(field.value); };
    if (key == "board" || key == "events") return header;
    if (field.value.empty()) continue;
    if (key == "width") header.width = number();
    if (key == "height") header.height = number();
    if (key == "mines") header.mines = number();
    if (key == "squaresize") header.setup.cell_pixels = number();
    if (key == "marks" || key == "questionmarks") header.setup.question_marks = on;
    if (key == "superclick") header.setup.click_chords = on;
    if (key == "player") header.player = field.value;
    const bool other_rule = on && std::ranges::count(kRuleChanges, key) > 0;
    if (other_rule || (key == "lives" && to_integer(field.value) > 1)) {
      kOtherRules.reject("line {} is {}, a change to the rules that is not supported", lines.number(),
                         excerpt(*line));
    }
  }
  kCutShort.reject(R"(it is cut short before the line "Board:")");
}

bool is_row(std::string_view line, Size size) {
  return std::ssize(line) == size.width && could_be_row(line);
}

Layout read_board(Lines& lines, const Header& header) {
  if (!header.width || !header.height) {
    kNoSize.reject("its header has no {}", header.width ? "Height" : "Width");
  }
  const Size size = checked_size(*header.width, *header.height);
  std::vector<Point> mines;
  for (int y = 0; y < size.height; ++y) {
    const auto row = lines.next();
    if (!row) kCutShort.reject("it is cut short after {} of the board's {} rows", y, size.height);
    if (!is_row(*row, size)) lines.reject(fmt::format("must be a row of {} cells, each * or 0", size.width));
    for (int x = 0; x < size.width; ++x) {
      if ((*row)[x] == '*') mines.push_back({x, y});
    }
  }
  if (const auto more = lines.peek(); more && is_row(*more, size)) {
    kDamaged.reject("its board has more rows than its Height of {}", size.height);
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

std::optional<Input> input_named(std::string_view code) {
  const auto known = std::ranges::find(kCodes, code);
  if (known == kCodes.end()) return std::nullopt;
  return static_cast<Input>(known - kCodes.begin() + 1);
}

bool shows_number(std::string_view word) {
  return word.size() == 7 && word.starts_with("number") && is_number(static_cast<Cell>(word.back()));
}

// The cells that a practice game starts with, which follow a negative time on a line of its own.
std::vector<Move> read_head_start(Lines& lines, const Layout& layout) {
  std::vector<Move> moves;
  while (const auto line = lines.peek()) {
    std::string_view rest = *line;
    const std::string word = ascii_lower(take_word(rest));
    const bool open = shows_number(word);
    if (!open && word != "flag") break;
    lines.next();
    const auto coordinate = [&] { return std::max(lines.whole_number(take_word(rest)), 0) - 1; };
    const Point at{coordinate(), coordinate()};
    if (!layout.size().contains(at)) lines.reject("that cell is off the board");
    if (open && layout.is_mine(layout.size().index(at))) lines.reject("that cell is a mine");
    moves.push_back({open ? Action::reveal : Action::toggle_flag, at});
  }
  return moves;
}

void read_event(const Lines& lines, Playback& playback) {
  const std::string_view line = lines.current();
  std::string_view rest = line;
  const std::string first = ascii_lower(take_word(rest));
  const std::string code = ascii_lower(take_word(rest));
  const auto time = to_thousandths(first);
  if (const auto input = input_named(code); input || input_named(first)) {
    const auto at = input == Input::switch_marks ? Pixel{} : pixel_in(rest);
    if (!time || !at) lines.reject(R"x(must be an event such as "1.250 lc (56 24)")x");
    playback.feed({Millis(*time), *input, *at});
  } else if (!time) {
    if (first == "board:") {
      reject(Key{"file_second_board"}, "line {} starts a second board, but only one game can be read",
             lines.number());
    }
  } else if (code.size() < 2 && !lines.peek()) {
    kCutShort.reject("line {} is cut short at {}", lines.number(), excerpt(line));
  } else if (!code.empty() && !shows_number(code) && std::ranges::count(kRemarks, code) == 0) {
    reject(Key{"file_unknown_event"}, "line {} is {}, an unknown event", lines.number(), excerpt(line));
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
  bool has_size = false;
  while (const auto line = lines.next()) {
    const Field field = field_of(*line);
    has_size |= field.key == "width" || field.key == "height";
    const bool starts_board = (field.key == "board" && field.value.empty()) ||
                              (could_be_row(*line) && line->find('0') != std::string_view::npos);
    if (field.key == "rawvf_version" || (has_size && starts_board)) return true;
  }
  return false;
}

Replay read_rawvf(std::string_view text) {
  Lines lines(text);
  const Header header = read_header(lines);
  const Layout layout = read_board(lines, header);
  Playback playback(layout, header.setup);
  while (const auto line = lines.next()) {
    if (!playback.has_moves() && to_thousandths(*line).value_or(0) < 0) {
      playback.start_with(read_head_start(lines, layout));
    } else {
      read_event(lines, playback);
    }
  }
  return playback.finish(decode_name(header.player, Encoding::utf8));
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
