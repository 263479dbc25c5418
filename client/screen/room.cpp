#include "client/screen/room.hpp"

#include "client/screen/race_view.hpp"
#include "client/wording.hpp"

namespace minewire::client {

std::optional<std::string> level_for(Key key) {
  constexpr auto kLevels = std::to_array({"beginner", "intermediate", "expert"});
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
  context_.session.send({"race_rematch"});
  return true;
}

bool Room::press_in_lobby(Key key) {
  Session& session = context_.session;
  const Race& race = *state_.race;
  const Racer* seat = state_.seat();
  if (const auto level = level_for(key)) {
    change_settings({{"level", *level}, {"no_guess", race.spec.no_guess}});
    return true;
  }
  switch (key) {
    case key::enter:
      if (state_.hosts()) return session.send({"race_start"});
      [[fallthrough]];
    case ' ': return session.send({"race_ready", {{"ready", seat == nullptr || !seat->ready}}});
    case 'v': return session.send({"race_join", {{"race", race.code}, {"spectate", seat != nullptr}}});
    case 'g': change_settings(board_fields(race.spec), {{"no_guess", !race.spec.no_guess}}); return true;
    case 'e':
      change_settings(board_fields(race.spec), {{"on_mine", race.eliminates ? "penalty" : "eliminate"}});
      return true;
    case '-': remove_selected(); return true;
    default: return false;
  }
}

// The request replaces all settings, so those that stay are sent again.
void Room::change_settings(const Fields& board, const Fields& rules) {
  Fields settings = rules;
  settings.insert(board.begin(), board.end());
  settings.insert(state_.race->rules.begin(), state_.race->rules.end());
  context_.session.send({"race_settings", settings});
}

void Room::remove_selected() {
  if (selected_ >= std::ssize(state_.race->players)) return;
  const Identity& who = state_.race->players[selected_].who;
  if (who.id == state_.me.id) {
    context_.notice = "Pick another player with the arrows first.";
  } else if (context_.confirm(fmt::format("Press - again to remove {}.", describe(who)))) {
    context_.session.send({"race_kick", {{"player", who.id}}});
  }
}

void Room::draw(Canvas& canvas, Moment now) {
  const Race& race = *state_.race;
  selected_ = std::max(std::min(selected_, static_cast<int>(race.players.size()) - 1), 0);
  draw_room(canvas, state_, context_.session.home().race_link(race.code), selected_, now);
  // A click that comes just after the finish must not paste anything.
  canvas.wants_mouse = race.phase != Phase::lobby;
  if (!context_.notice.empty()) {
    canvas.centre(canvas.size.height - 2, context_.notice, kAccent);
  } else if (race.phase == Phase::lobby && state_.hosts() && !race.quick) {
    canvas.centre(canvas.size.height - 2,
                  "1 2 3 level   g no guessing   e what a mine costs   - remove a player", kFaint);
  }
}

std::string_view Room::keys() const {
  switch (state_.race->phase) {
    case Phase::lobby:
      if (state_.hosts()) {
        return "Enter start  + add a computer  v watch or race  m name  x leave  ? help  q quit";
      }
      return "Space ready  v watch or race  m name  x leave  ? help  q quit";
    case Phase::finished:
      if (state_.hosts()) return "n rematch  Tab your board  x leave  ? help  q quit";
      return "Stay for a rematch.  Tab your board  x leave  ? help  q quit";
    default: return "x leave  ? help  q quit";
  }
}

}  // namespace minewire::client
