#include "client/state.hpp"

namespace minewire::client {
namespace {

Millis between(Moment from, Moment to) {
  return std::max(std::chrono::floor<Millis>(to - from), Millis{});
}

}  // namespace

void State::apply(const Message& message, Moment now) {
  if (message.player) me = *message.player;
  if (message.game || message.type == Type::welcome) {
    game = message.game;
    game_heard_ = now;
    thaw_ = game ? now + game->progress.frozen : now;
    hint.reset();
    odds.reset();
  }
  if (message.race || message.type == Type::welcome) {
    race = message.race;
    race_heard_ = now;
  }
  if (message.type == Type::kicked || message.op == "race_leave") race.reset();
  if (!game) return;
  if (message.progress) advance(message, now);
  if (message.hint) hint = message.hint;
  if (message.odds && std::ssize(message.odds->of_mine) == game->board.size().cells()) odds = message.odds;
}

void State::advance(const Message& message, Moment now) {
  game_heard_ = now;
  if (message.type == Type::timer) {
    game->progress.status = message.progress->status;
    game->progress.elapsed = message.progress->elapsed;
    return;
  }
  game->progress = *message.progress;
  thaw_ = now + game->progress.frozen;
  const Size size = game->board.size();
  for (const auto& [at, cell] : message.changes) {
    if (size.contains(at)) game->board.set(size.index(at), cell);
  }
  if (game->progress.result) odds.reset();
  if (message.changes.empty() || !hint) return;
  // Assist's list is there to be worked through, so it outlives the explanation.
  std::erase_if(hint->safe, [&](Point at) { return !size.contains(at) || is_number(game->board.at(at)); });
  if (hint->safe.empty() || game->progress.result) return hint.reset();
  hint = Hint{.kind = "safe", .at = hint->safe.front(), .safe = hint->safe};
}

Millis State::elapsed(Moment now) const {
  return game->progress.elapsed + (game_is(Status::playing) ? between(game_heard_, now) : Millis{});
}

Millis State::frozen_for(Moment now) const {
  return between(now, thaw_);
}

Millis State::phase_ends_in(Moment now) const {
  return between(now, race_heard_ + race->phase_ends_in);
}

const Racer* State::seat() const {
  if (!race) return nullptr;
  const auto found = std::ranges::find_if(race->players, [&](const Racer& r) { return r.who.id == me.id; });
  return found == race->players.end() ? nullptr : &*found;
}

bool State::has_race_game() const {
  return game && game->kind == "race" && seat() != nullptr && seat()->status != "waiting" &&
         race->phase >= Phase::running;
}

Request move_request(std::string_view op, Point at) {
  return {std::string(op), {{"x", at.x}, {"y", at.y}}};
}

Fields board_fields(const BoardSpec& spec) {
  return {{"width", spec.size.width},
          {"height", spec.size.height},
          {"mines", spec.mines},
          {"no_guess", spec.no_guess}};
}

}  // namespace minewire::client
