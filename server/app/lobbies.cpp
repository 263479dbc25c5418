#include "server/app/lobbies.hpp"

#include "common/text.hpp"
#include "server/app/secrets.hpp"
#include "server/wire/race_requests.hpp"

namespace minewire::app {
namespace {

using wire::Request;

BoardCode next_board(const RaceSettings& settings) {
  return settings.chosen_board.value_or(BoardCode{settings.spec, new_seed(), settings.spec.size.centre()});
}

RaceSettings quick_settings(Level level) {
  return {.spec = {size_of(level), mines_of(level), FirstClick::opening, true},
          .countdown = Millis(5'000),
          .max_players = 2};
}

}  // namespace

Races::HostedPtr Lobbies::own_room(const Session& session) const {
  Races::HostedPtr hosted = races_.room_of(session.player->who.id);
  if (!hosted) refuse(ErrorCode::not_allowed, "you are not in a race; use race_create or race_join");
  return hosted;
}

Races::HostedPtr Lobbies::open(const Session& session, const RaceSettings& settings) {
  races_.check_free(*session.player, "joining another race");
  services_.limits.take(Limit::new_rooms, session.address(), services_.now());
  return races_.open(settings);
}

void Lobbies::create(Session& session, const Request& request) {
  races_.enter(session, open(session, wire::read_race_settings(request)), false);
}

void Lobbies::join(Session& session, const Request& request) {
  const std::string code = wire::read_race_code(request);
  const bool spectator = request.boolean("spectate").value_or(false);
  cluster_.at_room(session, code, spectator, [this, &session, code, spectator] {
    const auto found = races_.rooms().find(code);
    if (found == races_.rooms().end()) {
      refuse(ErrorCode::no_such_race, "there is no race {}; it may have closed", excerpt(code));
    }
    if (found->second != races_.room_of(session.player->who.id)) {
      races_.check_free(*session.player, "joining another race");
    }
    races_.enter(session, found->second, spectator);
  });
}

// People are paired with people, and declared bots with bots.
Races::HostedPtr Lobbies::find_waiting(const Identity& who, const RaceSettings& settings) const {
  for (const auto& [code, hosted] : races_.rooms()) {
    const Room& room = hosted->room;
    if (!hosted->quick || room.settings() != settings || room.lobby().members.size() != 1 ||
        !room.lobby().banned.empty()) {
      continue;
    }
    const Member& waiting = room.lobby().members.front();
    if (!waiting.spectator && !waiting.away_since && waiting.who.id != who.id && waiting.who.bot == who.bot) {
      return hosted;
    }
  }
  return nullptr;
}

void Lobbies::quick_match(Session& session, const Request& request) {
  const RaceSettings settings =
      quick_settings(request.choice<Level>("level", ErrorCode::bad_settings).value_or(Level::beginner));
  cluster_.at_matchmaker(session, [this, &session, settings] { match(session, settings); });
}

void Lobbies::match(Session& session, const RaceSettings& settings) {
  // The board comes first, so that nothing can happen between the pairing and the countdown.
  const BoardCode code = next_board(settings);
  services_.make_board(session, code, [this, &session, settings, code](Layout layout) {
    races_.check_free(*session.player, "joining another race");
    if (const Races::HostedPtr waiting = find_waiting(session.player->who, settings)) {
      races_.enter(session, waiting, false);
      return races_.start(waiting, code, std::move(layout), nullptr);
    }
    const Races::HostedPtr hosted = open(session, settings);
    hosted->quick = true;
    races_.enter(session, hosted, false);
  });
}

void Lobbies::ready(Session& session, const Request& request) {
  const bool ready = request.need_boolean("ready");
  const Races::HostedPtr hosted = own_room(session);
  hosted->room.set_ready(session.player->who.id, ready);
  races_.announce(hosted, &session);
}

void Lobbies::leave(Session& session) {
  own_room(session);
  races_.expel(session.player->who.id, &session);
}

void Lobbies::configure(Session& session, const Request& request) {
  const RaceSettings settings = wire::read_race_settings(request);
  const Races::HostedPtr hosted = own_room(session);
  hosted->room.configure(session.player->who.id, settings);
  hosted->quick = false;
  races_.announce(hosted, &session);
}

void Lobbies::add_bot(Session& session, const Request& request) {
  const Pace pace = request.choice<Pace>("pace", ErrorCode::bad_settings).value_or(Pace::medium);
  races_.add_computer(session, own_room(session), pace);
}

void Lobbies::kick(Session& session, const Request& request) {
  const std::string target(request.need_text("player"));
  const Races::HostedPtr hosted = own_room(session);
  hosted->room.ban(session.player->who.id, target);
  races_.expel(target, &session);
  if (const PlayerPtr player = services_.players.find(target); player && player->session != nullptr) {
    player->session->notify(wire::JsonWriter("kicked").add("race", hosted->room.code()).finish());
  }
}

void Lobbies::start(Session& session) {
  const Races::HostedPtr hosted = own_room(session);
  hosted->room.check_start(session.player->who.id);
  const BoardCode code = next_board(hosted->room.settings());
  services_.make_board(session, code, [this, &session, hosted, code](Layout layout) {
    // Quick match may have started it meanwhile.
    hosted->room.check_start(session.player->who.id);
    races_.start(hosted, code, std::move(layout), &session);
  });
}

void Lobbies::rematch(Session& session) {
  const Races::HostedPtr hosted = own_room(session);
  hosted->room.rematch(session.player->who.id);
  races_.announce(hosted, &session);
}

}  // namespace minewire::app
