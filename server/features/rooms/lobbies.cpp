#include "server/features/rooms/lobbies.hpp"

#include "common/text.hpp"
#include "server/features/play/boards.hpp"
#include "server/runtime/secrets.hpp"
#include "server/wire/requests.hpp"

namespace minewire::features {

using runtime::Limit;

Lobbies::Lobbies(runtime::Router& router, const RoomTools& tools, runtime::Placement& placement,
                 Directory& directory)
    : tools_(tools), placement_(placement), directory_(directory) {
  router.add(*this, &Lobbies::create, {Limit::lobby});
  router.add(*this, &Lobbies::join, {Limit::lobby});
  router.add(*this, &Lobbies::ready, {Limit::lobby});
  router.add(*this, &Lobbies::leave);
  router.add(*this, &Lobbies::configure, {Limit::lobby});
  router.add(*this, &Lobbies::add_bot, {Limit::lobby});
  router.add(*this, &Lobbies::kick, {Limit::lobby});
  router.add(*this, &Lobbies::start, {Limit::boards});
  router.add(*this, &Lobbies::rematch, {Limit::lobby});
  router.add(*this, &Lobbies::end, {Limit::lobby});
  router.add(*this, &Lobbies::hand_over, {Limit::lobby});
  router.add(*this, &Lobbies::seat, {Limit::lobby});
  router.add(*this, &Lobbies::lock, {Limit::lobby});
  router.add(*this, &Lobbies::allow_chat, {Limit::lobby});
  router.add(*this, &Lobbies::mute, {Limit::lobby});
}

Async<message::Race> Lobbies::create(Session& session, request::RaceCreate request) {
  const RoomPtr runner = directory_.open(session, wire::settings_of(request.settings), false);
  co_return co_await once_shared(runner);
}

Async<message::Race> Lobbies::join(Session& session, request::RaceJoin request) {
  const RoomCode code = wire::room_code_of(request.race);
  const bool spectator = request.spectate.value_or(false);
  const bool seated = directory_.room_of(session.id()) != nullptr;
  if (!directory_.find(code)) co_await placement_.go_to_room(code, spectator, seated, session);

  const RoomPtr runner = directory_.find(code);
  if (!runner) refuse(ErrorCode::no_such_race, "there is no race {}; it may have closed", excerpt(code.text));
  if (const auto& event = runner->room().lobby().event; event && directory_.room_of(session.id()) != runner) {
    refuse(ErrorCode::not_allowed, Key{"race_of_event"},
           "this race is a round of the event {}; use event_join", event->text);
  }
  directory_.enter(session, runner, spectator, &session);
  if (runner->joint_runner() != nullptr && runner->room().under_way()) {
    session.send_after_reply(runtime::frame_of(
        wire::current_game_message(session.player()->games, session.id(), tools_.loop.clocks())));
  }
  co_return co_await once_shared(runner);
}

message::Race Lobbies::ready(Session& session, const request::RaceReady& request) {
  return command(session, [&](Room& room, const PlayerId& by, Instant now) {
    return room.set_ready(by, request.ready, now);
  });
}

message::Race Lobbies::leave(Session& session, const request::RaceLeave&) {
  return command(session, &Room::leave);
}

Async<message::Race> Lobbies::configure(Session& session, request::RaceSettings request) {
  const RaceSettings settings = wire::settings_of(request.settings);
  const RoomPtr runner = directory_.own_room(session);
  runner->apply(runner->room().configure(session.id(), settings, tools_.loop.now()), &session);
  co_return co_await once_shared(runner);
}

message::Race Lobbies::add_bot(Session& session, const request::RaceAddBot& request) {
  return command(session, [&](Room& room, const PlayerId& by, Instant now) {
    return room.add_computer(by, runtime::new_player_id(), request.pace.value_or(Pace::medium), now);
  });
}

message::Race Lobbies::kick(Session& session, const request::RaceKick& request) {
  const Room::Flags flags = request.keep_flags.value_or(false) ? Room::Flags::kept : Room::Flags::cleared;
  const bool was_there = directory_.room_of(request.player) == directory_.own_room(session);
  message::Race race = command(session, [&](Room& room, const PlayerId& by, Instant now) {
    return room.kick(by, request.player, flags, now);
  });
  Session* kicked = tools_.players.session_of(request.player);
  if (was_there && kicked != nullptr) kicked->notify(message::Kicked{.race = race.race});
  return race;
}

Async<message::Race> Lobbies::start(Session& session, request::RaceStart) {
  const RoomPtr runner = directory_.own_room(session);
  const Room& room = runner->room();
  const runtime::Payer payer = session.payer();
  const auto check_start = [&] {
    room.check_start(session.id());
    if (room.settings().mode == RoomMode::coop) directory_.check_space_for_game(session);
  };
  while (true) {
    check_start();
    tools_.limits.check(Limit::stored_bytes, payer.address);
    const RaceSettings settings = room.settings();
    const BoardCode code = next_board(settings);
    Layout layout = co_await make_board(tools_.solvers, payer, code);

    // Meanwhile others may have begun games, or held the role and changed the settings.
    check_start();
    if (room.settings() != settings) continue;
    runner->start(code, std::move(layout), payer.address, &session);
    co_return runner->message();
  }
}

message::Race Lobbies::rematch(Session& session, const request::RaceRematch&) {
  return command(session, &Room::rematch);
}

message::Race Lobbies::end(Session& session, const request::RaceEnd&) {
  return command(session, &Room::end_round);
}

message::Race Lobbies::hand_over(Session& session, const request::RaceHost& request) {
  return command(session, [&](Room& room, const PlayerId& by, Instant now) {
    return room.hand_over(by, request.player, now);
  });
}

message::Race Lobbies::seat(Session& session, const request::RaceSeat& request) {
  return command(session, [&](Room& room, const PlayerId& by, Instant now) {
    return room.seat(by, request.player, request.spectate, now);
  });
}

message::Race Lobbies::lock(Session& session, const request::RaceLock& request) {
  return command(session, [&](Room& room, const PlayerId& by, Instant now) {
    return room.lock(by, request.locked, now);
  });
}

message::Race Lobbies::allow_chat(Session& session, const request::RaceChat& request) {
  return command(session, [&](Room& room, const PlayerId& by, Instant now) {
    return room.allow_chat(by, request.enabled, now);
  });
}

message::Race Lobbies::mute(Session& session, const request::RaceMute& request) {
  return command(session, [&](Room& room, const PlayerId& by, Instant now) {
    return room.mute(by, request.player, request.muted, now);
  });
}

message::Race Lobbies::command(Session& session,
                               const std::function<Happened(Room&, const PlayerId&, Instant)>& give) {
  const RoomPtr runner = directory_.own_room(session);
  runner->apply(give(runner->room(), session.id(), tools_.loop.now()), &session);
  return runner->message();
}

Async<message::Race> Lobbies::once_shared(RoomPtr runner) {
  if (placement_.in_cluster() && runner->room().phase() == Phase::lobby) co_await tools_.saver.flush();
  co_return runner->message();
}

}  // namespace minewire::features
