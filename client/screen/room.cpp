#include "client/screen/room.hpp"

#include "client/controls.hpp"
#include "client/screen/race_view.hpp"
#include "client/wording.hpp"

namespace minewire::client {

std::optional<Level> level_for(Key key) {
  constexpr auto kLevels = std::to_array({Level::beginner, Level::intermediate, Level::expert});
  if (key < '1' || key > '3') return std::nullopt;
  return kLevels.at(key - '1');
}

bool Room::press(Key key) {
  if (key == key::up || key == key::down) {
    selected_ = std::max(selected_ + (key == key::up ? -1 : 1), 0);
    return true;
  }
  if (state_.race_is(Phase::lobby)) return press_in_lobby(key);
  // Not Enter or Space, which a racer may still be pressing when the standings appear.
  if (key != 'n' || !state_.race_is(Phase::finished)) return false;
  context_.session.send(request::RaceRematch{});
  return true;
}

bool Room::press_in_lobby(Key key) {
  if (state_.awaits_opponent()) return false;
  Session& session = context_.session;
  const protocol::Settings& settings = state_.race->settings;
  const protocol::Racer* seat = state_.seat();
  if (const auto level = level_for(key)) {
    change_settings({.level = level, .no_guess = settings.spec.no_guess, .grade = settings.spec.grade},
                    settings.on_mine);
    return true;
  }
  protocol::BoardChoice board = board_like(settings.spec);
  switch (key) {
    case key::enter:
      if (state_.hosts()) return session.send(request::RaceStart{});
      [[fallthrough]];
    case ' ': return session.send(request::RaceReady{.ready = seat == nullptr || !seat->ready});
    case 'v':
      return session.send(request::RaceJoin{.race = state_.race->race.text, .spectate = seat != nullptr});
    case 'g':
      board.no_guess = !settings.spec.no_guess;
      board.grade.reset();
      change_settings(board, settings.on_mine);
      return true;
    case 'e':
      change_settings(board, settings.on_mine == OnMine::eliminate ? OnMine::penalty : OnMine::eliminate);
      return true;
    case '-': remove_selected(); return true;
    default: return false;
  }
}

void Room::change_settings(protocol::BoardChoice board, OnMine on_mine) {
  protocol::RaceChoice choice = choice_like(state_.race->settings);
  board.flag_limit = choice.board.flag_limit;
  board.cascade = choice.board.cascade;
  choice.board = std::move(board);
  choice.on_mine = on_mine;
  context_.session.send(request::RaceSettings{.settings = std::move(choice)});
}

void Room::remove_selected() {
  if (selected_ >= std::ssize(state_.race->players)) return;
  const Identity& who = state_.race->players[selected_].who;
  if (who.id == state_.me.id) {
    context_.notice = "Pick another player with the arrows first.";
  } else if (context_.confirm(fmt::format("Press - again to remove {}.", describe(who)))) {
    context_.session.send(request::RaceKick{.player = who.id});
  }
}

void Room::draw(Canvas& canvas, SteadyTime now) {
  const message::Race& race = *state_.race;
  const auto rows = static_cast<int>(std::max(race.players.size(), overall(race).size()));
  selected_ = std::max(std::min(selected_, rows - 1), 0);
  draw_room(canvas, state_, context_.session.home().race_link(race.race.text), selected_, now);
  // A click that comes just after the finish must not paste anything.
  canvas.wants_mouse = race.phase != Phase::lobby;
  if (!context_.notice.empty()) {
    canvas.centre(canvas.size.height - 2, context_.notice, kAccent);
  } else if (const auto waiting = state_.waiting_game(); waiting && race.phase == Phase::finished) {
    canvas.centre(canvas.size.height - 2,
                  fmt::format("Press x to leave, and go back to {}.", describe(*waiting)), kAccent);
  } else if (race.phase == Phase::lobby && state_.hosts() && !race.quick) {
    canvas.centre(canvas.size.height - 2,
                  state_.together()
                      ? "1 2 3 level   g no guessing   - remove a player   O more"
                      : "1 2 3 level   g no guessing   e mine's cost   + computer   - remove   O more",
                  kFaint);
  }
}

std::string_view Room::keys() const {
  switch (state_.race->phase) {
    case Phase::lobby:
      if (state_.awaits_opponent()) return "+ add a computer  m name  x leave  ? help  q quit";
      if (state_.hosts()) {
        return "Enter start  v watch or play  / chat  m name  x leave  ? help  q quit";
      }
      return "Space ready  v watch or play  / chat  m name  x leave  ? help  q quit";
    case Phase::finished:
      if (state_.hosts()) return "n rematch  Tab the board  / chat  x leave  ? help  q quit";
      return "Stay for a rematch.  Tab the board  / chat  x leave  ? help  q quit";
    default:
      if (state_.race->event && (state_.seat() == nullptr || state_.race_is(Phase::running))) {
        return "Tab the event  / chat  x leave  ? help  q quit";
      }
      return "/ chat  x leave  ? help  q quit";
  }
}

}  // namespace minewire::client
