#include "server/store/settings_json.hpp"

namespace minewire::store {

SettingsJson to_json(const RaceSettings& settings) {
  const BoardSpec& spec = settings.spec;
  return {.width = spec.size.width,
          .height = spec.size.height,
          .mines = spec.mines,
          .first_click = spec.first_click,
          .no_guess = spec.no_guess,
          .grade = spec.grade,
          .flag_limit = settings.flag_limit,
          .cascade = settings.cascade,
          .code = settings.chosen_board ? std::optional(settings.chosen_board->to_text()) : std::nullopt,
          .on_mine = settings.on_mine,
          .penalty_ms = settings.penalty,
          .countdown_ms = settings.countdown,
          .time_limit_ms = settings.time_limit,
          .max_players = settings.max_players,
          .public_ = settings.is_public,
          .grace_ms = settings.grace,
          .watch_delay_ms = settings.watch_delay,
          .level_lag = settings.level_lag,
          .mode = settings.mode,
          .lives = settings.lives,
          .hints = settings.hints};
}

RaceSettings from_json(const SettingsJson& stored) {
  return {.spec = {{stored.width, stored.height},
                   stored.mines,
                   stored.first_click,
                   stored.no_guess,
                   stored.grade},
          .flag_limit = stored.flag_limit,
          .cascade = stored.cascade,
          .chosen_board = stored.code ? std::optional(BoardCode::from_text(*stored.code)) : std::nullopt,
          .on_mine = stored.on_mine,
          .penalty = stored.penalty_ms,
          .countdown = stored.countdown_ms,
          .time_limit = stored.time_limit_ms,
          .max_players = stored.max_players,
          .is_public = stored.public_,
          .grace = stored.grace_ms,
          .watch_delay = stored.watch_delay_ms,
          .level_lag = stored.level_lag.value_or(false),
          .mode = stored.mode.value_or(RoomMode::race),
          .lives = stored.lives.value_or(RaceSettings().lives),
          .hints = stored.hints.value_or(true)};
}

}  // namespace minewire::store
