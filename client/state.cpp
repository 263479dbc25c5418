#include "client/state.hpp"

#include <algorithm>

namespace minewire::client {
namespace {

constexpr size_t kChatLines = 50;
constexpr Millis kLookLasts{5'000};

Millis between(SteadyTime from, SteadyTime to) {
  return std::max(std::chrono::floor<Millis>(to - from), Millis{});
}

// The flags that a win puts on the mines that are left are nobody's.
void set_cell(Game& game, int index, Cell cell) {
  game.board.set(index, cell);
  const protocol::Progress& move = game.progress;
  if (move.colour && (cell == Cell::exploded || (cell == Cell::flag && !move.result))) {
    game.owners[index] = *move.colour;
  } else if (cell != Cell::wrong_flag) {
    game.owners.erase(index);
  }
}

}  // namespace

bool State::apply(const Incoming& heard, SteadyTime now) {
  if (const auto* shown = heard.as<message::Game>()) return show(*shown, now);
  if (const auto* update = heard.as<message::Update>()) {
    return advance(update->progress, update->changes, now);
  }
  if (const auto* hint = heard.as<message::Hint>()) return advance(hint->progress, hint->changes, now);
  if (const auto* welcome = heard.as<message::Welcome>()) greet(*welcome, now);
  if (const auto* renamed = heard.as<message::Player>()) me = renamed->player;
  if (const auto* amended = heard.as<message::Amended>()) me = amended->player;
  if (const auto* room = heard.as<message::Race>()) follow_room(*room, now);
  if (heard.is<message::Kicked>() || heard.answers<request::RaceLeave>()) race.reset();
  follow_event(heard, now);
  follow_friends(heard, now);
  if (const auto* said = heard.as<message::Said>()) chat.push_back(*said);
  if (chat.size() > kChatLines) chat.pop_front();
  if (!race && !event) chat.clear();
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
  race.reset();
  if (welcome.event) meet_event(*welcome.event, true, now);
  if (!welcome.event && in_event()) forget_event();
  if (welcome.race) follow_room(*welcome.race, now);
}

void State::follow_room(const message::Race& room, SteadyTime now) {
  if (race && race->race != room.race && !room.event) chat.clear();
  race = room;
  race_heard_ = now;
  if (!room.event || room.phase == Phase::countdown || room.phase == Phase::running) return;
  if (room.phase == Phase::finished) last_round = room;
  race.reset();
}

void State::follow_event(const Incoming& heard, SteadyTime now) {
  if (const auto* news = heard.as<message::Event>()) meet_event(*news, heard.is_reply, now);
  if (const auto* own = heard.as<message::EventPlace>(); own != nullptr && event) place = own->you;
  if (heard.is<message::EventKicked>() || heard.answers<request::EventLeave>()) forget_event();
}

// Only a reply and a welcome are personal, and have the own row of one who is not among the first.
void State::meet_event(const message::Event& news, bool is_personal, SteadyTime now) {
  if (!event || event->facts.event != news.facts.event) {
    last_round.reset();
    if (!race) chat.clear();
  }
  event = news;
  event_heard_ = now;
  if (is_personal || !news.more) place = news.you;
  for (const protocol::EventStanding& row : news.standings) {
    if (row.player.id == me.id) place = row;
  }
}

void State::forget_event() {
  event.reset();
  place.reset();
  last_round.reset();
  if (race && race->event) race.reset();
}

void State::follow_friends(const Incoming& heard, SteadyTime now) {
  if (!game) return;
  if (const auto* moved = heard.as<message::Pointers>()) {
    for (const protocol::Pointing& at : moved->at) game->pointers[at.player] = {at.x, at.y};
  }
  if (const auto* look = heard.as<message::Look>()) {
    game->look = look->at;
    look_heard_ = now;
  }
}

// A co-op game is sent to all alike, so it does not say what it displaced. A wrong guess ends in `no_game`.
void State::guess_set_aside() {
  if (!game || game->kind == GameKind::race || game->kind == GameKind::coop || !game_under_way()) return;
  const Aside kind = game->kind == GameKind::daily ? Aside::daily : Aside::solo;
  if (std::ranges::count(set_aside, kind) == 0) set_aside.push_back(kind);
}

bool State::show(const message::Game& shown, SteadyTime now) {
  if (!shown.current.value_or(true)) return false;
  if (shown.kind == GameKind::coop && !shown.set_aside) {
    guess_set_aside();
  } else {
    set_aside = shown.set_aside.value_or(std::vector<Aside>());
  }
  game = {.id = shown.progress.game,
          .kind = shown.kind,
          .spec = shown.spec,
          .start = shown.start,
          .board = Board::from_rows(shown.rows, shown.spec.size.mines)};
  if (shown.owners) {
    for (const protocol::Owner& owner : *shown.owners) {
      game->owners[game->board.size().index({owner.x, owner.y})] = owner.colour;
    }
  }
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
      set_cell(*game, size.index(at), static_cast<Cell>(cell));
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

Millis State::frozen_for(const protocol::Racer& racer, SteadyTime now) const {
  return between(now, race_heard_ + racer.frozen_ms.value_or(Millis{}));
}

Millis State::left_of(Millis given, SteadyTime now) const {
  return between(now, event_heard_ + given);
}

const protocol::Pointing* State::fresh_look(SteadyTime now) const {
  return game && game->look && now < look_heard_ + kLookLasts ? &*game->look : nullptr;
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
  if (together()) return game && game->kind == GameKind::coop && race->phase >= Phase::running;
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
