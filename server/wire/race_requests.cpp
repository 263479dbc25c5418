#include "server/wire/race_requests.hpp"

#include "common/text.hpp"
#include "server/wire/game_requests.hpp"

namespace minewire::wire {

RaceSettings read_race_settings(const Request& request) {
  constexpr ErrorCode kBad = ErrorCode::bad_settings;
  if (request.has("layout")) refuse(kBad, "a race takes no layout; give a level, a size, a seed or a code");
  const BoardWish board = read_board(request, true);
  RaceSettings settings{board.spec, board.rules.flag_limit, board.rules.cascade, board.code};

  const auto read_duration = [&](std::string_view name, int least, int most, Millis& duration) {
    if (const auto given = request.integer_in(name, least, most, kBad)) duration = Millis(*given);
  };
  read_duration("penalty_ms", 0, kLongestFreeze.count(), settings.penalty);
  read_duration("countdown_ms", 0, 30'000, settings.countdown);
  read_duration("time_limit_ms", 1'000, 7'200'000, settings.time_limit);
  settings.on_mine = request.choice<OnMine>("on_mine", kBad).value_or(settings.on_mine);
  settings.max_players = request.integer_in("max_players", 2, 100, kBad).value_or(settings.max_players);
  settings.is_public = request.boolean("public").value_or(settings.is_public);
  return settings;
}

std::string read_race_code(const Request& request) {
  std::string code;
  for (const char c : trim(request.need_text("race"))) {
    if (c != ' ') code += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return code;
}

}  // namespace minewire::wire
