#include "server/features/events/event_runner.hpp"

#include "server/features/play/boards.hpp"

namespace minewire::features {
namespace {

using namespace std::chrono_literals;

// Nothing announces that a player has come free of some other race, or that the host has set the date.
constexpr Millis kLookWhileRunning = 1s;
constexpr Millis kLookWhileOpen = 1min;

// The standings go out less often as they and their audience grow.
constexpr Millis kLeastNewsInterval = 50ms;
constexpr size_t kNewsBytesPerMillisecond = 8'000;

// On a slow line, more would hold up the replies to their moves. The end of their round is news again.
constexpr size_t kLongestNewsForRacers = 8 << 10;

// So that the hundreds of pairings with which an arena opens do not all take the same turn of the loop.
constexpr Millis kBetweenHeats = 2ms;
constexpr int kPlacesAtOnce = 50;

// At the watched boards as they ended.
constexpr Millis kLastLook = 2s;

}  // namespace

EventRunner::EventRunner(const RoomTools& tools, Directory& rooms, EventRecord record, std::string opener)
    : tools_(tools),
      rooms_(rooms),
      event_(std::move(record), tools.loop.date()),
      opener_(std::move(opener)),
      alarm_(tools.loop, [this] { tick(); }),
      told_phase_(event_.head().phase) {}

message::Event EventRunner::message() const {
  const auto is_connected = [this](const PlayerId& player) {
    return tools_.players.session_of(player) != nullptr;
  };
  return wire::event_message(event_, is_connected, tools_.loop.date());
}

message::Event EventRunner::message_for(const PlayerId& player) const {
  message::Event whole = message();
  if (const Entrant* own = event_.find(player)) whole.you = wire::own_standing(event_, *own);
  return whole;
}

void EventRunner::apply() {
  store();
  if (std::exchange(tick_posted_, true)) return;
  tools_.loop.post([weak = weak_from_this()] {
    const EventPtr self = weak.lock();
    if (!self) return;
    self->tick_posted_ = false;
    self->tick();
  });
}

void EventRunner::store() {
  has_news_ = true;
  if (auto change = event_.take_change()) tools_.saver.add_event(std::move(*change));
}

bool EventRunner::seats(const PlayerId& player) const {
  const RoomPtr runner = rooms_.room_of(player);
  return runner && runner->room().lobby().event == id();
}

void EventRunner::tick() {
  const EventPtr self = shared_from_this();
  const Now now = tools_.loop.clocks();

  // 1. Begin and end rounds.
  const EventPhase before = event_.head().phase;
  const std::vector<Field> fields = event_.advance(
      now.moment, [this](const PlayerId& player) { return availability_of(tools_.players, player); });
  const EventPhase phase = event_.head().phase;
  if (!fields.empty() || phase != before) store();
  Millis wait{};
  for (const Field& field : fields) {
    tools_.tasks.spawn(play(self, heats_.emplace(heats_.end(), tools_, rooms_, field), wait));
    wait += kBetweenHeats;
  }
  for (Heat& heat : heats_) {
    if (event_.is_ending()) heat.cut_short();
    heat.drop_no_shows();
  }
  seat_watchers();

  // 2. Tell the members.
  if (has_news_ && !telling_) {
    if (now.instant >= next_news_at_ || phase != told_phase_) {
      tools_.tasks.spawn(tell_members(self));
    } else {
      alarm_.set(next_news_at_);
    }
  }

  // 3. Look again.
  if (phase == EventPhase::finished) return;
  alarm_.set(now.instant + (phase == EventPhase::running ? kLookWhileRunning : kLookWhileOpen));
  if (const auto due = event_.next_due(now.moment)) alarm_.set(now.instant_of(*due));
}

// `self` keeps the event until this round's room has closed. A heat is taken out of `heats_` only here, and
// only after a wait, so never while tick() goes through them.
Async<> EventRunner::play([[maybe_unused]] EventPtr self, std::list<Heat>::iterator heat, Millis wait) {
  const Subscription counting =
      heat->decided.subscribe([this](const RoundId& round, const std::vector<Outcome>& outcomes) {
        event_.count_round(round, outcomes);
        if (auto change = event_.take_change()) tools_.saver.add_event(std::move(*change));
      });
  if (wait > Millis{}) co_await runtime::sleep_for(tools_.loop, wait);
  co_await runtime::give_way(tools_.loop);
  const bool started = co_await prepare(*heat);
  if (started) co_await heat->until_over();

  event_.close_round(heat->field(), tools_.loop.date());
  apply();
  for (const int number : heat->field()) {
    if (started && event_.record().entrants.contains(number)) tell_place(event_.entrant(number));
  }

  // The room stays for the break, and until the delayed boards have been played out.
  const std::optional<Millis> delay = event_.plan().race.watch_delay;
  const Millis stay = std::max(event_.plan().rest, delay ? *delay + kLastLook : Millis{});
  if (heat->room() && stay > Millis{}) co_await runtime::sleep_for(tools_.loop, stay);
  heat->close_room();
  heats_.erase(heat);
}

// False if the round is not to be. The racers take turns to pay for a board, so that one whose allowance is
// spent holds nobody up for long.
Async<bool> EventRunner::prepare(Heat& heat) {
  const PlayerId sponsor = event_.entrant(heat.field()[boards_asked_++ % heat.field().size()]).who.id;
  const runtime::PlayerPtr player = tools_.players.find(sponsor);
  if (!player) co_return false;
  const runtime::Payer payer{player->address, sponsor};
  const BoardCode code = next_board(event_.plan().race);
  std::optional<Layout> layout;
  try {
    tools_.limits.check(runtime::Limit::stored_bytes, payer.address);
    layout = co_await make_board(tools_.solvers, payer, code);
  } catch (const std::exception&) {
    layout.reset();
  }
  if (!layout) co_await runtime::sleep_for(tools_.loop, kLookWhileRunning);
  if (!layout || event_.is_ending()) co_return false;

  std::vector<Identity> watchers;
  if (event_.plan().is_series()) {
    for (Heat& earlier : heats_) earlier.close_room();
    watchers = unseated_watchers();
  }
  const bool started = heat.start(event_, watchers, code, std::move(*layout), payer.address);
  event_.spend_chosen_board();
  apply();
  co_return started;
}

// The spectators, and whoever is sitting a series' round out, unless they have gone to some room.
std::vector<Identity> EventRunner::unseated_watchers() const {
  std::vector<Identity> watchers;
  const auto consider = [&](const PlayerId& id) {
    const Session* session = tools_.players.session_of(id);
    if (session != nullptr && !rooms_.room_of(id)) watchers.push_back(session->player()->who);
  };
  if (event_.plan().is_series()) {
    for (const auto& [number, entrant] : event_.record().entrants) {
      if (entrant.attendance != Attendance::left && !event_.is_playing(number)) consider(entrant.who.id);
    }
  }
  for (const PlayerId& spectator : event_.head().spectators) {
    const Entrant* former = event_.find(spectator);
    if (former == nullptr || !event_.is_playing(former->number)) consider(spectator);
  }
  return watchers;
}

void EventRunner::seat_watchers() {
  const std::vector<Identity> watchers = heats_.empty() ? std::vector<Identity>() : unseated_watchers();
  const Heat* heat = watchers.empty() ? nullptr : best_heat();
  if (heat == nullptr) return;
  const RoomPtr& runner = heat->room();
  for (const Identity& who : watchers) {
    if (runner->room().lobby().count_spectators() >= Lobby::kMaxSpectators) break;
    rooms_.enter(*tools_.players.session_of(who.id), runner, true, nullptr);
  }
}

// Of those under way, the one with the best placed racer.
const Heat* EventRunner::best_heat() const {
  const Heat* best = nullptr;
  const Entrant* leader = nullptr;
  for (const Heat& heat : heats_) {
    if (!heat.under_way()) continue;
    for (const int number : heat.field()) {
      if (leader != nullptr && !ranks_above(event_.entrant(number), *leader)) continue;
      leader = &event_.entrant(number);
      best = &heat;
    }
  }
  return best;
}

// They hear of nothing that a crash would undo. The message is written once for all of them.
Async<> EventRunner::tell_members([[maybe_unused]] EventPtr self) {
  telling_ = true;
  EventPhase stored{};
  do {
    stored = event_.head().phase;
    co_await tools_.saver.flush();
  } while (stored != event_.head().phase);

  has_news_ = false;
  telling_ = stored == EventPhase::finished;  // that is the last word
  told_phase_ = stored;
  const net::Frame frame = runtime::frame_of(message());
  const bool spares_racers = frame->size() > kLongestNewsForRacers && stored != EventPhase::finished;
  const auto is_at_board = [this](const PlayerId& player) {
    const RoomPtr runner = rooms_.room_of(player);
    return runner && runner->room().phase() == Phase::running && runner->room().binds(player);
  };
  const std::vector<PlayerId> members = event_.record().members();
  size_t bytes = 0;
  for (const PlayerId& member : members) {
    Session* session = tools_.players.session_of(member);
    if (session == nullptr || (spares_racers && is_at_board(member))) continue;
    session->broadcast(frame);
    bytes += frame->size();
  }
  next_news_at_ = tools_.loop.now() + std::max(kLeastNewsInterval, Millis(bytes / kNewsBytesPerMillisecond));
  if (stored != EventPhase::finished) co_return;

  int told = 0;
  for (const PlayerId& member : members) {
    if (const Entrant* entrant = event_.find(member)) tell_place(*entrant);
    if (++told % kPlacesAtOnce == 0) co_await runtime::give_way(tools_.loop);
  }
  over.publish();
}

void EventRunner::tell_place(const Entrant& entrant) const {
  Session* session = tools_.players.session_of(entrant.who.id);
  if (session == nullptr || entrant.attendance == Attendance::left) return;
  session->broadcast(
      runtime::frame_of(message::EventPlace{.event = id(), .you = wire::own_standing(event_, entrant)}));
}

}  // namespace minewire::features
