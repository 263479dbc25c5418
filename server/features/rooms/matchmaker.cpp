#include "server/features/rooms/matchmaker.hpp"

#include "server/features/play/boards.hpp"

namespace minewire::features {
namespace {

RaceSettings quick_settings(Level level) {
  return {.spec = {size_of(level), mines_of(level), FirstClick::opening, true},
          .countdown = Millis(5'000),
          .max_players = 2,
          .level_lag = true};
}

// The one player of a quick match that can begin as soon as it has a second.
const Identity* waiting_in(const Room& room) {
  const Lobby& lobby = room.lobby();
  if (!lobby.quick || lobby.members.size() != 1 || !lobby.banned.players.empty() || lobby.locked) {
    return nullptr;
  }
  const Member& member = lobby.members.front();
  return member.races() && member.is_connected_person() ? &member.who : nullptr;
}

}  // namespace

Matchmaker::Matchmaker(runtime::Router& router, const RoomTools& tools, runtime::Placement& placement,
                       Directory& directory)
    : tools_(tools),
      placement_(placement),
      directory_(directory),
      listening_(directory.changed.subscribe([this](const RoomPtr& runner) {
        if (waiting_in(runner->room()) != nullptr && pairing_.insert(runner).second) {
          tools_.tasks.spawn(pair_up(runner));
        }
      })) {
  router.add(*this, &Matchmaker::quick, {runtime::Limit::lobby});
}

Async<message::Race> Matchmaker::quick(Session& session, request::RaceQuick request) {
  const RaceSettings settings = quick_settings(request.level.value_or(Level::beginner));
  co_await placement_.go_to_matchmaker(session);

  // The board comes first, so that nothing can happen between the pairing and the countdown.
  const runtime::Payer payer = session.payer();
  tools_.limits.check(runtime::Limit::stored_bytes, payer.address);
  const BoardCode code = next_board(settings);
  Layout layout = co_await make_board(tools_.solvers, payer, code);

  const RoomPtr runner = find_opponent(session.player()->who, settings);
  if (!runner) co_return directory_.open(session, settings, true)->message();
  directory_.enter(session, runner, false, &session);
  message::Race paired = runner->message();
  runner->start(code, std::move(layout), payer.address, &session);
  session.send_after_reply(runtime::frame_of(runner->message()));
  co_return paired;
}

Async<> Matchmaker::pair_up(RoomPtr runner) {
  const RaceSettings settings = runner->room().settings();
  const auto opponent = [&] {
    const Identity* who = waiting_in(runner->room());
    return who != nullptr ? find_opponent(*who, settings) : nullptr;
  };
  const auto own_session = [&]() -> Session& {
    return *tools_.players.session_of(waiting_in(runner->room())->id);
  };

  // Whatever has made the player available is answered first.
  co_await runtime::give_way(tools_.loop);
  while (opponent()) {
    const runtime::Payer payer = own_session().payer();
    const BoardCode code = next_board(settings);
    std::optional<Layout> layout;
    try {
      tools_.limits.check(runtime::Limit::stored_bytes, payer.address);
      layout = co_await make_board(tools_.solvers, payer, code);
    } catch (const Refusal&) {
      layout.reset();
    }
    if (!layout) {
      co_await runtime::sleep_for(tools_.loop, Millis(1'000));
    } else if (const RoomPtr other = opponent()) {
      directory_.enter(own_session(), other, false, nullptr);
      other->start(code, std::move(*layout), payer.address, nullptr);
    }
  }
  pairing_.erase(runner);
}

// People are paired with people, and declared bots with bots.
RoomPtr Matchmaker::find_opponent(const Identity& who, const RaceSettings& settings) const {
  return directory_.find_if([&](const Room& room) {
    const Identity* other = waiting_in(room);
    return other != nullptr && other->id != who.id && other->bot == who.bot &&
           room.settings().spec == settings.spec;
  });
}

}  // namespace minewire::features
