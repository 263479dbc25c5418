#include "server/wire/requests.hpp"

#include "common/text.hpp"
#include "server/room/joint_game.hpp"

namespace minewire::wire {
namespace {

Seed seed_of(std::string_view text) {
  constexpr size_t kLongest = 64;
  text = trim(text);
  if (const size_t length = count_characters(text); length < 1 || length > kLongest) {
    refuse(ErrorCode::bad_settings, Key{"seed_length"}, "seed has {} characters, but must have 1 to {}",
           length, kLongest);
  }
  return seed_from_text(text);
}

BoardSpec spec_of(const protocol::BoardChoice& choice, bool no_guess) {
  if (!choice.width && !choice.height && !choice.mines) {
    const Level level = choice.level.value_or(Level::beginner);
    return make_spec(size_of(level).width, size_of(level).height, mines_of(level), choice.first_click,
                     no_guess, choice.grade);
  }
  for (const auto& [name, part] :
       {std::pair{"width", choice.width}, {"height", choice.height}, {"mines", choice.mines}}) {
    if (!part) {
      refuse(ErrorCode::bad_request, "{} is missing: a custom size needs width, height and mines", name);
    }
  }
  return make_spec(*choice.width, *choice.height, *choice.mines, choice.first_click, no_guess, choice.grade);
}

void make_coop(RaceSettings& settings, const protocol::RaceChoice& choice) {
  settings.mode = RoomMode::coop;
  if (choice.lives) settings.lives = choice.lives->value;
  settings.hints = choice.hints.value_or(settings.hints);
  if (!choice.max_players) settings.max_players = JointGame::kMaxPlayers;
  if (settings.max_players > JointGame::kMaxPlayers) {
    refuse(ErrorCode::bad_settings, Key{"too_many_together"},
           "max_players is {}, but at most {} can play together", settings.max_players,
           JointGame::kMaxPlayers);
  }
  if (settings.cascade) {
    refuse(ErrorCode::bad_settings, Key{"no_cascade_together"},
           "cascade cannot be used in co-op, where it would run on other players' flags");
  }
}

}  // namespace

BoardWish board_of(const protocol::BoardChoice& choice, bool no_guess_by_default) {
  BoardWish wish{
      .rules = {.flag_limit = choice.flag_limit.value_or(false), .cascade = choice.cascade.value_or(false)}};
  if (choice.layout) {
    wish.layout = Layout::from_rows(*choice.layout);
    wish.spec = {wish.layout->size(), wish.layout->mines(), FirstClick::safe};
  } else if (choice.code) {
    wish.code = BoardCode::from_text(*choice.code);
    wish.spec = wish.code->spec;
  } else {
    wish.spec = spec_of(choice, choice.no_guess.value_or(no_guess_by_default || choice.grade));
    if (choice.seed) wish.code = {wish.spec, seed_of(choice.seed->text), wish.spec.size.centre()};
  }
  return wish;
}

RaceSettings settings_of(const protocol::RaceChoice& choice) {
  if (choice.board.layout) {
    refuse(ErrorCode::bad_settings, "a race takes no layout; give a level, a size, a seed or a code");
  }
  const BoardWish board = board_of(choice.board, true);
  RaceSettings settings{board.spec, board.rules.flag_limit, board.rules.cascade, board.code};
  if (choice.penalty_ms) settings.penalty = Millis(choice.penalty_ms->value);
  if (choice.countdown_ms) settings.countdown = Millis(choice.countdown_ms->value);
  if (choice.time_limit_ms) settings.time_limit = Millis(choice.time_limit_ms->value);
  if (choice.max_players) settings.max_players = choice.max_players->value;
  if (choice.grace_ms) settings.grace = Millis(choice.grace_ms->value);
  if (choice.watch_delay_ms) settings.watch_delay = Millis(choice.watch_delay_ms->value);
  settings.level_lag = choice.level_lag.value_or(settings.level_lag);
  settings.on_mine = choice.on_mine.value_or(settings.on_mine);
  settings.is_public = choice.public_.value_or(settings.is_public);
  if (choice.mode == RoomMode::coop) make_coop(settings, choice);
  return settings;
}

RoomCode room_code_of(std::string_view typed) {
  RoomCode code;
  for (const char c : trim(typed)) {
    if (c != ' ') code.text += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return code;
}

Point cell_of(const protocol::Target& target, Size size) {
  if (target.x < 0 || target.x >= size.width) {
    refuse(ErrorCode::out_of_bounds, "x is {}, but the board has columns 0 to {}", excerpt(target.x),
           size.width - 1);
  }
  if (target.y < 0 || target.y >= size.height) {
    refuse(ErrorCode::out_of_bounds, "y is {}, but the board has rows 0 to {}", excerpt(target.y),
           size.height - 1);
  }
  return {static_cast<int>(target.x), static_cast<int>(target.y)};
}

Action action_of(std::optional<protocol::Mark> mark) {
  if (!mark) return Action::toggle_flag;
  if (mark == protocol::Mark::flag) return Action::set_flag;
  return mark == protocol::Mark::question ? Action::set_question : Action::clear_mark;
}

Board position_of(const request::Analyze& request) {
  const int cells = Board::from_rows(request.rows, 0).size().cells();
  if (request.mines < 0 || request.mines > cells) {
    refuse(ErrorCode::impossible_position, Key{"more_mines_than_cells"},
           "mines is {}, but the position has {} cells", excerpt(request.mines), cells);
  }
  return Board::from_rows(request.rows, static_cast<int>(request.mines));
}

}  // namespace minewire::wire
