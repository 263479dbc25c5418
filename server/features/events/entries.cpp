#include "server/features/events/entries.hpp"

#include "common/text.hpp"
#include "server/features/play/boards.hpp"

namespace minewire::features {
namespace {

using runtime::Limit;

[[noreturn]] void refuse_finished() {
  refuse(ErrorCode::not_allowed, Key{"event_finished"}, "the event has finished");
}

bool is_finished(const EventPtr& runner) {
  return runner->event().head().phase == EventPhase::finished;
}

}  // namespace

Entries::Entries(runtime::Router& router, const RoomTools& tools, runtime::Placement& placement,
                 Directory& rooms, EventDirectory& events, Chat& chat, Moderators& moderators,
                 Topic<message::Welcome&>& welcoming)
    : tools_(tools),
      placement_(placement),
      rooms_(rooms),
      events_(events),
      moderators_(moderators),
      welcoming_(welcoming.subscribe([this](message::Welcome& welcome) {
        if (const EventPtr runner = events_.event_of(welcome.player.id)) {
          welcome.event = runner->message_for(welcome.player.id);
        }
      })) {
  chat.find_wider_audience = [this](const PlayerId& speaker) { return audience_of(speaker); };
  router.add(*this, &Entries::create, {Limit::lobby});
  router.add(*this, &Entries::join, {Limit::lobby});
  router.add(*this, &Entries::leave);
  router.add(*this, &Entries::pause, {Limit::lobby});
  router.add(*this, &Entries::start, {Limit::lobby});
  router.add(*this, &Entries::end, {Limit::lobby});
  router.add(*this, &Entries::kick, {Limit::lobby});
  router.add(*this, &Entries::allow_chat, {Limit::lobby});
  router.add(*this, &Entries::mute, {Limit::lobby});
}

Async<message::Event> Entries::create(Session& session, request::EventCreate request) {
  const EventPlan plan = wire::plan_of(request);
  const std::optional<Moment> starts_at = wire::start_of(request, tools_.loop.date());
  // A public event's name is said to everyone.
  if (plan.race.is_public) session.player()->check_may_speak(tools_.loop.date());
  const runtime::Payer payer = session.payer();
  events_.check_room_for(payer.address);
  tools_.limits.take(Limit::new_events, payer.address);

  // Settings for which no board can be found are refused now, and not with everyone waiting.
  const BoardCode trial = next_board(plan.race);
  co_await make_board(tools_.solvers, payer, trial);
  events_.check_room_for(payer.address);

  const std::optional<PlayerId> organiser = payer.player;
  EventPtr runner;
  while (!runner) runner = co_await events_.open(organiser, plan, starts_at, payer.address);
  const EventPtr other = events_.event_of(session.id());
  const bool plays_elsewhere = other && !other->event().head().spectators.contains(session.id());
  if (!plays_elsewhere && !session.player()->games.is_racing()) events_.enter(session, runner, true);
  co_return co_await once_stored(runner, payer.player);
}

Async<message::Event> Entries::join(Session& session, request::EventJoin request) {
  const EventPtr runner = co_await find(session, request.event);
  const bool spectator = request.spectate.value_or(false);
  // A seat that is kept for a spectator who has gone would shut a big screen out.
  if (spectator && runner->event().head().spectators.size() >= Event::kMaxSpectators) {
    for (const PlayerId& watcher : std::set(runner->event().head().spectators)) {
      if (tools_.players.session_of(watcher) == nullptr) events_.leave(watcher);
    }
  }
  events_.enter(session, runner, spectator);
  co_return co_await once_stored(runner, session.id());
}

Async<message::Event> Entries::leave(Session& session, request::EventLeave) {
  const EventPtr runner = own_event(session);
  events_.leave(session.id());
  co_return co_await once_stored(runner, session.id());
}

Async<message::Event> Entries::pause(Session& session, request::EventPause request) {
  const EventPtr runner = own_event(session);
  runner->event().pause(session.id(), request.paused, tools_.loop.date());
  co_return co_await once_stored(runner, session.id());
}

Async<message::Event> Entries::start(Session& session, request::EventStart request) {
  const EventPtr runner = co_await find(session, request.event);
  runner->event().start(session.id(), tools_.loop.date());
  co_return co_await once_stored(runner, session.id());
}

Async<message::Event> Entries::end(Session& session, request::EventEnd request) {
  const EventPtr runner = co_await find(session, request.event);
  const PlayerId asker = session.id();
  const EventHead& head = runner->event().head();
  const bool overrules = session.player()->permissions.moderator && head.organiser != asker;
  if (overrules) {
    Moderators::Answer logged = moderators_.note_event_end(session, head.organiser, head.plan.name);
    co_await logged;
    if (is_finished(runner)) co_return runner->message_for(asker);
  }
  runner->event().end(asker, overrules);
  runner->apply();
  co_await runtime::next_event(runner->over);
  co_return runner->message_for(asker);
}

Async<message::Event> Entries::kick(Session& session, request::EventKick request) {
  const EventPtr runner = co_await find(session, request.event);
  const bool was_member = runner->event().has_member(request.player);
  runner->event().kick(session.id(), request.player);
  events_.see_out(request.player, runner);
  if (Session* kicked = tools_.players.session_of(request.player); kicked != nullptr && was_member) {
    kicked->notify(message::EventKicked{.event = runner->id()});
  }
  co_return co_await once_stored(runner, session.id());
}

Async<message::Event> Entries::allow_chat(Session& session, request::EventChat request) {
  const EventPtr runner = co_await find(session, request.event);
  runner->event().allow_chat(session.id(), request.enabled);
  co_return co_await once_stored(runner, session.id());
}

Async<message::Event> Entries::mute(Session& session, request::EventMute request) {
  const EventPtr runner = co_await find(session, request.event);
  runner->event().mute(session.id(), request.player, request.muted);
  co_return co_await once_stored(runner, session.id());
}

Async<EventPtr> Entries::find(Session& session, std::string typed) {
  const EventId id = wire::event_id_of(typed);
  std::optional<EventPhase> stored;
  if (!events_.find(id)) stored = co_await placement_.go_to_event(id, session);
  EventPtr runner = events_.find(id);
  if (runner ? is_finished(runner) : stored == EventPhase::finished) refuse_finished();
  if (!runner) refuse(ErrorCode::not_found, Key{"no_such_event"}, "there is no event {}", excerpt(typed));
  co_return runner;
}

EventPtr Entries::own_event(const Session& session) const {
  EventPtr runner = events_.event_of(session.id());
  if (!runner) refuse(ErrorCode::not_allowed, Key{"in_no_event"}, "you are not in an event; use event_join");
  if (is_finished(runner)) refuse_finished();
  return runner;
}

Async<message::Event> Entries::once_stored(EventPtr runner, PlayerId asker) {
  runner->apply();
  co_await tools_.saver.flush();
  co_return runner->message_for(asker);
}

// Those who are racing hear only their own rivals: anyone else may have seen their board.
std::optional<Chat::Audience> Entries::audience_of(const PlayerId& speaker) const {
  const EventPtr runner = events_.event_of(speaker);
  if (!runner || (rooms_.room_of(speaker) && !runner->seats(speaker))) return std::nullopt;
  runner->event().check_may_speak(speaker);

  const auto race_of = [this](const PlayerId& player) {
    const RoomPtr room = rooms_.room_of(player);
    return room && room->room().binds(player) ? room : nullptr;
  };
  const RoomPtr own_race = race_of(speaker);
  Chat::Audience audience{.place = "event " + runner->id().text};
  for (const PlayerId& member : runner->event().record().members()) {
    Session* session = tools_.players.session_of(member);
    if (session == nullptr || (rooms_.room_of(member) && !runner->seats(member))) continue;
    const RoomPtr race = race_of(member);
    if (!race || race == own_race) {
      audience.sessions.push_back(session);
    } else if (!own_race) {
      audience.aside = true;
    }
  }
  return audience;
}

}  // namespace minewire::features
