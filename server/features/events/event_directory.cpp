#include "server/features/events/event_directory.hpp"

#include "server/runtime/secrets.hpp"

namespace minewire::features {

EventDirectory::EventDirectory(const RoomTools& tools, runtime::Placement& placement, Directory& rooms)
    : tools_(tools), placement_(placement), rooms_(rooms) {
  runtime::Players& players = tools.players;
  subscriptions_ = {
      placement.event_adopted.subscribe([this](EventRecord& record) { reopen(std::move(record)); }),
      players.arrived.subscribe([this](Session& session) { on_arrival(session.player()->who); }),
      players.renamed.subscribe([this](const Identity& who) { on_rename(who); }),
      players.dropped.subscribe([this](const PlayerId& player) {
        if (const EventPtr runner = event_of(player)) runner->apply();
      }),
      players.departed.subscribe([this](const PlayerId& player) { leave(player); }),
      players.erased.subscribe([this](const PlayerId& player) { on_deletion(player); }),
      rooms.signed_in.subscribe(
          [this](const PlayerId& guest, const Identity& account) { on_sign_in(guest, account); }),
  };
}

EventPtr EventDirectory::find(const EventId& event) const {
  const auto found = events_.find(event);
  return found == events_.end() ? nullptr : found->second.runner;
}

EventPtr EventDirectory::event_of(const PlayerId& player) const {
  const auto found = by_player_.find(player);
  return found == by_player_.end() ? nullptr : found->second;
}

void EventDirectory::check_room_for(const std::string& address) const {
  const Millis retry{60'000};
  const auto is_theirs = [&](const auto& entry) { return entry.second.runner->opener() == address; };
  const size_t share = runtime::share_of(kMaxEvents, events_.size(), kMaxEventsPerAddress);
  if (tools_.limits.enabled() && std::cmp_greater_equal(std::ranges::count_if(events_, is_theirs), share)) {
    throw Refusal(ErrorCode::rate_limited,
                  "too many events are open from this address; end one, or try again", retry);
  }
  if (events_.size() >= kMaxEvents) {
    throw Refusal(ErrorCode::busy, "the server has all the events it can hold; try again", retry);
  }
}

Async<EventPtr> EventDirectory::open(std::optional<PlayerId> organiser, EventPlan plan,
                                     std::optional<Moment> starts_at, std::string address) {
  const EventHead head{.id = {runtime::new_room_code().text},
                       .organiser = std::move(organiser),
                       .plan = std::move(plan),
                       .created_at = tools_.loop.date(),
                       .starts_at = starts_at};
  const bool added = co_await placement_.add_event(head, address);
  if (!added) co_return nullptr;
  co_return add({head}, address);
}

void EventDirectory::enter(Session& session, const EventPtr& runner, bool spectator) {
  const runtime::Player& player = *session.player();
  const PlayerId& id = player.who.id;
  const EventPtr former = event_of(id);
  if (former && former != runner && former->seats(id)) player.games.check_free("joining another event");
  if (spectator) {
    runner->event().spectate(id);
  } else {
    runner->event().join(player.who, tools_.loop.date());
  }
  if (former != runner) leave(id);
  by_player_[id] = runner;
  if (!runner->seats(id) && !player.games.is_racing()) rooms_.leave(id, &session);
  runner->apply();
}

void EventDirectory::leave(const PlayerId& player) {
  const EventPtr runner = event_of(player);
  if (!runner) return;
  if (runner->event().head().phase != EventPhase::finished) runner->event().leave(player);
  see_out(player, runner);
}

void EventDirectory::see_out(const PlayerId& player, const EventPtr& runner) {
  if (event_of(player) == runner) by_player_.erase(player);
  if (runner->seats(player)) rooms_.leave(player);
  runner->apply();
}

EventPtr EventDirectory::add(EventRecord record, const std::string& opener) {
  auto runner = std::make_shared<EventRunner>(tools_, rooms_, std::move(record), opener);
  const auto listener = [this, event = runner.get()] { remove(event->shared_from_this()); };
  events_[runner->id()] = {runner, runner->over.subscribe(listener)};
  runner->apply();
  return runner;
}

void EventDirectory::reopen(EventRecord record) {
  if (events_.contains(record.head.id)) return;
  const EventPtr runner = add(std::move(record), {});
  for (const PlayerId& member : runner->event().record().members()) {
    // One who got here before the event did may have moved on to another.
    if (!by_player_.try_emplace(member, runner).second) runner->event().leave(member);
  }
  runner->apply();
}

void EventDirectory::remove(const EventPtr& runner) {
  std::erase_if(by_player_, [&](const auto& entry) { return entry.second == runner; });
  events_.erase(runner->id());
}

// A hello may bring a new name.
void EventDirectory::on_arrival(const Identity& who) const {
  const EventPtr runner = event_of(who.id);
  if (!runner) return;
  runner->event().rename(who.id, who);
  runner->apply();
}

void EventDirectory::on_rename(const Identity& who) {
  tell_all_that_know(who.id, [&](Event& event) { event.rename(who.id, who); });
}

void EventDirectory::on_sign_in(const PlayerId& guest, const Identity& account) {
  // An account that is in an event of its own stays there.
  if (const EventPtr own = event_of(account.id); own && own != event_of(guest)) leave(guest);
  const EventPtr followed = event_of(guest);
  by_player_.erase(guest);
  tell_all_that_know(guest, [&](Event& event) { event.rename(guest, account); });
  if (followed && followed->event().has_member(account.id)) by_player_[account.id] = followed;
}

void EventDirectory::on_deletion(const PlayerId& player) {
  by_player_.erase(player);
  tell_all_that_know(player, [&](Event& event) { event.erase(player); });
}

void EventDirectory::tell_all_that_know(const PlayerId& player, const std::function<void(Event&)>& command) {
  for (const auto& [id, entry] : events_) {
    if (!entry.runner->event().has_known(player)) continue;
    command(entry.runner->event());
    entry.runner->apply();
  }
}

}  // namespace minewire::features
