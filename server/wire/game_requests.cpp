#include "server/wire/game_requests.hpp"

#include "common/text.hpp"

namespace minewire::wire {
namespace {

constexpr size_t kMaxSeedCharacters = 64;
constexpr size_t kMaxNameCharacters = 24;

enum class Mark { flag, question, none };

constexpr auto names_of(Mark) {
  return std::to_array<std::string_view>({"flag", "question", "none"});
}

std::string_view trimmed(std::string_view field, std::string_view text, size_t most, ErrorCode code) {
  text = trim(text);
  const size_t length = count_characters(text);
  if (length < 1 || length > most) {
    refuse(code, "{} has {} characters, but must have 1 to {}", field, length, most);
  }
  return text;
}

BoardSpec read_spec(const Request& request, bool no_guess_by_default) {
  const auto level = request.choice<Level>("level", ErrorCode::bad_settings);
  const auto first_click = request.choice<FirstClick>("first_click", ErrorCode::bad_settings);
  const bool no_guess = request.boolean("no_guess").value_or(no_guess_by_default);
  if (!request.has("width") && !request.has("height") && !request.has("mines")) {
    const Level chosen = level.value_or(Level::beginner);
    return make_spec(size_of(chosen).width, size_of(chosen).height, mines_of(chosen), first_click, no_guess);
  }
  const auto part = [&](std::string_view name) {
    if (const auto value = request.integer(name)) return *value;
    refuse(ErrorCode::bad_request, "{} is missing: a custom size needs width, height and mines", name);
  };
  const std::array custom{part("width"), part("height"), part("mines")};
  return make_spec(custom[0], custom[1], custom[2], first_click, no_guess);
}

}  // namespace

BoardWish read_board(const Request& request, bool no_guess_by_default) {
  BoardWish wish{.rules = {.flag_limit = request.boolean("flag_limit").value_or(false),
                           .cascade = request.boolean("cascade").value_or(false)}};
  if (const auto rows = request.texts("layout")) {
    wish.layout = Layout::from_rows(*rows);
    wish.spec = {wish.layout->size(), wish.layout->mines(), FirstClick::safe};
  } else if (const auto code = request.text("code")) {
    wish.code = BoardCode::from_text(*code);
    wish.spec = wish.code->spec;
  } else {
    wish.spec = read_spec(request, no_guess_by_default);
    if (const auto seed = request.text_or_digits("seed")) {
      const std::string_view text = trimmed("seed", *seed, kMaxSeedCharacters, ErrorCode::bad_settings);
      wish.code = {wish.spec, seed_from_text(text), wish.spec.size.centre()};
    }
  }
  return wish;
}

Point Coordinates::on(Size size) const {
  if (x < 0 || x >= size.width) {
    refuse(ErrorCode::out_of_bounds, "x is {}, but the board has columns 0 to {}", excerpt(x),
           size.width - 1);
  }
  if (y < 0 || y >= size.height) {
    refuse(ErrorCode::out_of_bounds, "y is {}, but the board has rows 0 to {}", excerpt(y), size.height - 1);
  }
  return {static_cast<int>(x), static_cast<int>(y)};
}

Coordinates read_coordinates(const Request& request) {
  return {request.need_integer("x"), request.need_integer("y")};
}

Action read_flag_action(const Request& request) {
  const auto mark = request.choice<Mark>("mark", ErrorCode::bad_request);
  if (!mark) return Action::toggle_flag;
  if (mark == Mark::flag) return Action::set_flag;
  return mark == Mark::question ? Action::set_question : Action::clear_mark;
}

Board read_position(const Request& request) {
  const int64_t mines = request.need_integer("mines");
  const Board cells = Board::from_rows(Request::need("rows", request.texts("rows")), 0);
  if (mines < 0 || mines > cells.size().cells()) {
    refuse(ErrorCode::impossible_position, "mines is {}, but the position has {} cells", excerpt(mines),
           cells.size().cells());
  }
  return Board::from_rows(*request.texts("rows"), static_cast<int>(mines));
}

std::optional<std::string> read_name(const Request& request) {
  const auto given = request.text("name");
  if (!given) return std::nullopt;
  const std::string_view name = trimmed("name", *given, kMaxNameCharacters, ErrorCode::bad_request);
  if (has_control_characters(name)) refuse(ErrorCode::bad_request, "name may not hold control characters");
  return std::string(name);
}

}  // namespace minewire::wire
