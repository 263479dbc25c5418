#include "client/state.hpp"

namespace minewire::client {
namespace {

Millis between(SteadyTime from, SteadyTime to) {
  return std::max(std::chrono::floor<Millis>(to - from), Millis{});
}

}  // namespace

bool State::apply(const Incoming& heard, SteadyTime now) {
  if (const auto* shown = heard.as<message::Game>()) return show(*shown, now);
  if (const auto* update = heard.as<message::Update>())
    return advance(update->progress, update->changes, now);
  if (const auto* hint = heard.as<message::Hint>()) return advance(hint->progress, hint->changes, now);
  if (const auto* welcome = heard.as<message::Welcome>()) greet(*welcome, now);
  if (const auto* renamed = heard.as<message::Player>()) me = renamed->player;
  if (const auto* amended = heard.as<message::Amended>()) me = amended->player;
  if (const auto* room = heard.as<message::Race>()) {
    race = *room;
    race_heard_ = now;
  }
  if (heard.is<message::Kicked>() || heard.answers<request::RaceLeave>()) race.reset();
  if (heard.answers<request::ResumeGame>() && heard.refuses(ErrorCode::no_game)) {
    std::erase(set_aside, std::get<request::ResumeGame>(*heard.request).kind);
  }
  if (const auto* timer = heard.as<message::Timer>(); timer != nullptr && game) {
    game->progress.status = timer->status;
    game->progress.elapsed_ms = timer->elapsed_ms;
    game_heard_ = now;
  }
  if (const auto* analysis = heard.as<message::Analysis>()) {
    if (!game || std::ssize(analysis->probabilities) != game->board.size().cells()) return false;
    odds = *analysis;
  }
  return true;
}

void State::greet(const message::Welcome& welcome, SteadyTime now) {
  me = welcome.player;
  game.reset();
  odds.reset();
  if (welcome.game) show(*welcome.game, now);
  set_aside = welcome.set_aside.value_or(std::vector<Aside>());
  race = welcome.race;
  race_heard_ = now;
}

bool State::show(const message::Game& shown, SteadyTime now) {
  if (!shown.current.value_or(true)) return false;
  game = {.id = shown.progress.game,
          .kind = shown.kind,
          .spec = shown.spec,
          .start = shown.start,
          .board = Board::from_rows(shown.rows, shown.spec.size.mines)};
  set_aside = shown.set_aside.value_or(std::vector<Aside>());
  odds.reset();
  return advance(shown.progress, {}, now);
}

bool State::advance(const protocol::Progress& progress, const protocol::Changes& changes, SteadyTime now) {
  // The first release's updates name no game.
  if (!game || (!progress.game.text.empty() && progress.game != game->id)) return false;
  game->progress = progress;
  game_heard_ = now;
  thaw_ = now + progress.frozen_ms.value_or(Millis{});
  const Size size = game->board.size();
  for (const protocol::Run& run : changes) {
    Point at{run.x, run.y};
    for (const char cell : run.symbols) {
      if (!size.contains(at)) break;
      game->board.set(size.index(at), static_cast<Cell>(cell));
      ++at.x;
    }
  }
  if (progress.result) odds.reset();
  return true;
}

Millis State::elapsed(SteadyTime now) const {
  return game->progress.elapsed_ms + (game_is(Status::playing) ? between(game_heard_, now) : Millis{});
}

Millis State::frozen_for(SteadyTime now) const {
  return between(now, thaw_);
}

Millis State::phase_ends_in(SteadyTime now) const {
  return between(now, race_heard_ + race->starts_in_ms.value_or(race->ends_in_ms.value_or(Millis{})));
}

const protocol::Racer* State::seat() const {
  if (!race) return nullptr;
  const auto found = std::ranges::find_if(
      race->players, [&](const protocol::Racer& racer) { return racer.who.id == me.id && racer.seated; });
  return found == race->players.end() ? nullptr : &*found;
}

bool State::has_race_game() const {
  return game && game->kind == GameKind::race && seat() != nullptr &&
         seat()->status != RacerStatus::waiting && race->phase >= Phase::running;
}

std::optional<Aside> State::waiting_game() const {
  if (set_aside.empty()) return std::nullopt;
  return std::ranges::count(set_aside, Aside::daily) > 0 ? Aside::daily : Aside::solo;
}

request::Timer toggle_of_pause(const Game& game) {
  const bool paused = game.progress.status == Status::paused;
  return {.action = paused ? protocol::TimerAction::resume : protocol::TimerAction::pause, .game = game.id};
}

protocol::BoardChoice board_like(const protocol::Spec& spec) {
  return {.no_guess = spec.no_guess,
          .grade = spec.no_guess ? spec.grade : std::nullopt,
          .width = spec.size.width,
          .height = spec.size.height,
          .mines = spec.size.mines};
}

}  // namespace minewire::client
