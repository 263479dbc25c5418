#pragma once

#include "common/json/fields.hpp"
#include "server/room/settings.hpp"

namespace minewire::store {

// A race's settings, in a room's or an event's JSON. These names are stored, so they never change.
struct SettingsJson {
  int width = 0;
  int height = 0;
  int mines = 0;
  FirstClick first_click{};
  bool no_guess = false;
  std::optional<Grade> grade;
  bool flag_limit = false;
  bool cascade = false;
  std::optional<std::string> code;
  OnMine on_mine{};
  Millis penalty_ms{};
  Millis countdown_ms{};
  Millis time_limit_ms{};
  int max_players = 0;
  bool public_ = false;
  std::optional<Millis> grace_ms;
  std::optional<Millis> watch_delay_ms;
  std::optional<bool> level_lag;
  std::optional<RoomMode> mode;
  std::optional<int> lives;
  std::optional<bool> hints;
};
BOOST_DESCRIBE_STRUCT(SettingsJson, (),
                      (width, height, mines, first_click, no_guess, grade, flag_limit, cascade, code, on_mine,
                       penalty_ms, countdown_ms, time_limit_ms, max_players, public_, grace_ms,
                       watch_delay_ms, level_lag, mode, lives, hints))

SettingsJson to_json(const RaceSettings& settings);
RaceSettings from_json(const SettingsJson& stored);

}  // namespace minewire::store
