// Who is in an event. Its rounds are in rounds.cpp.

#include "server/event/event.hpp"

#include <algorithm>
#include <utility>

#include "common/refusal.hpp"

namespace minewire {

Event::Event(EventRecord record, Moment now) : record_(std::move(record)), next_call_at_(now) {
  for (const auto& [number, entrant] : record_.entrants) {
    numbers_[entrant.who.id] = last_number_ = number;
    forms_[number] = {.free_at = now};
  }
  // A stored event may be due at once, also one whose time came while the server was down.
  if (!record_.entrants.empty()) all_back_by_ = now + kReturnPatience;
}

void Event::join(const Identity& who, Moment now) {
  check_welcome(who.id);
  const Entrant* known = find(who.id);
  if (known == nullptr || known->attendance == Attendance::left) check_seat(known);
  if (known == nullptr) {
    numbers_[who.id] = ++last_number_;
    record_.entrants[last_number_] = {.number = last_number_, .who = who};
    forms_[last_number_] = {.free_at = now};
  }
  record_.head.spectators.erase(who.id);
  attend(numbers_.at(who.id), now);
}

void Event::spectate(const PlayerId& player) {
  check_welcome(player);
  if (!head().spectators.contains(player) && head().spectators.size() >= kMaxSpectators) {
    refuse(ErrorCode::race_full, Key{"event_spectators_full"}, "the event already has its {} spectators",
           kMaxSpectators);
  }
  leave(player);
  record_.head.spectators.insert(player);
}

void Event::leave(const PlayerId& player) {
  changed_ = true;
  record_.head.spectators.erase(player);
  const Entrant* leaver = find(player);
  if (leaver == nullptr) return;
  const int number = leaver->number;
  change(number).attendance = Attendance::left;
  if (leaver->played == 0 && !is_playing(number)) drop_row(number);
}

void Event::pause(const PlayerId& player, bool paused, Moment now) {
  const Entrant* own = find(player);
  if (own == nullptr || own->attendance == Attendance::left) {
    refuse(ErrorCode::not_allowed, "a spectator has nothing to pause; use event_join to play");
  }
  if (!paused) return attend(own->number, now);
  change(own->number).attendance = Attendance::paused;
}

void Event::rename(const PlayerId& player, const Identity& who) {
  EventHead& own = record_.head;
  if (who.id != player) {
    changed_ = true;
    if (own.organiser == player) own.organiser = who.id;
    for (Roll* roll : {&own.banned, &own.muted}) {
      if (roll->has(player)) roll->add(who.id);
    }
    if (own.spectators.erase(player) > 0 && !has_member(who.id)) own.spectators.insert(who.id);
    if (find(who.id) != nullptr) return leave(player);
  }
  const Entrant* known = find(player);
  if (known == nullptr || known->who == who) return;
  numbers_.erase(player);
  numbers_[who.id] = known->number;
  Entrant& renamed = change(known->number);
  renamed.who = who;
  if (renamed.attendance != Attendance::left) own.spectators.erase(who.id);
}

void Event::erase(const PlayerId& player) {
  leave(player);
  record_.head.banned.remove(player);
  record_.head.muted.remove(player);
  if (head().organiser == player) record_.head.organiser = Identity::blank(0).id;
  if (const Entrant* gone = find(player)) rename(player, Identity::blank(gone->number));
}

void Event::start(const PlayerId& by, Moment now) {
  check_organiser(by, "start the event");
  if (head().phase != EventPhase::open) {
    refuse(ErrorCode::not_allowed, Key{"event_started"}, "the event has started already");
  }
  if (plan().is_series() && record_.entrants.empty()) {
    refuse(ErrorCode::not_allowed, Key{"nobody_to_race"}, "there is nobody to race");
  }
  begin(now);
}

void Event::end(const PlayerId& by, bool is_moderator) {
  if (!is_moderator) check_organiser(by, "end the event");
  ending_ = true;
}

void Event::kick(const PlayerId& by, const PlayerId& player) {
  check_organiser(by, "remove a player");
  if (player == by) refuse(ErrorCode::not_allowed, "use event_leave to leave");
  check_known(player);
  record_.head.banned.add(player);
  leave(player);
}

void Event::allow_chat(const PlayerId& by, bool allowed) {
  check_organiser(by, "turn the chat on or off");
  record_.head.chat = allowed;
  changed_ = true;
}

void Event::mute(const PlayerId& by, const PlayerId& player, bool muted) {
  check_organiser(by, "mute a player");
  check_known(player);
  record_.head.muted.remove(player);
  if (muted) record_.head.muted.add(player);
  changed_ = true;
}

void Event::check_may_speak(const PlayerId& player) const {
  if (!head().chat) {
    refuse(ErrorCode::not_allowed, Key{"event_chat_off"}, "the organiser has turned the chat off");
  }
  if (head().muted.has(player)) {
    refuse(ErrorCode::not_allowed, Key{"muted_by_organiser"}, "the organiser has muted you");
  }
}

std::optional<EventChange> Event::take_change() {
  if (!std::exchange(changed_, false)) return std::nullopt;
  EventChange change{.head = head(), .results = std::exchange(new_results_, {})};
  for (const int number : std::exchange(changed_entrants_, {})) {
    std::optional<Entrant>& row = change.entrants[number];
    if (record_.entrants.contains(number)) row = entrant(number);
  }
  return change;
}

const Entrant* Event::find(const PlayerId& player) const {
  const auto found = numbers_.find(player);
  return found == numbers_.end() ? nullptr : &entrant(found->second);
}

bool Event::has_member(const PlayerId& player) const {
  const Entrant* own = find(player);
  return (own != nullptr && own->attendance != Attendance::left) || head().spectators.contains(player);
}

bool Event::has_known(const PlayerId& player) const {
  return find(player) != nullptr || head().organiser == player || head().spectators.contains(player) ||
         head().banned.has(player) || head().muted.has(player);
}

int Event::rank_of(const Entrant& entrant) const {
  const auto is_above = [&](const auto& other) { return ranks_above(other.second, entrant); };
  return 1 + static_cast<int>(std::ranges::count_if(record_.entrants, is_above));
}

Entrant& Event::change(int entrant) {
  changed_ = true;
  changed_entrants_.insert(entrant);
  return record_.entrants.at(entrant);
}

void Event::drop_row(int entrant) {
  numbers_.erase(change(entrant).who.id);
  forms_.erase(entrant);
  record_.entrants.erase(entrant);
}

void Event::check_organiser(const PlayerId& by, std::string_view action) const {
  if (head().organiser != by) {
    refuse(ErrorCode::not_allowed, Key{"only_the_organiser"}, "only the organiser may {}", action);
  }
}

void Event::check_known(const PlayerId& player) const {
  if (!has_known(player)) {
    refuse(ErrorCode::not_allowed, Key{"not_in_this_event"}, "that player is not in this event");
  }
}

void Event::check_welcome(const PlayerId& player) const {
  if (head().banned.has(player)) {
    refuse(ErrorCode::not_allowed, Key{"removed_by_organiser"},
           "the organiser has removed you from this event");
  }
}

void Event::check_seat(const Entrant* known) const {
  if (known == nullptr && !plan().cuts.empty() && head().rounds_played >= plan().cuts.front().after) {
    refuse(ErrorCode::race_started, Key{"past_the_cut"},
           "the series is past its first cut; you can still watch with spectate");
  }
  // Those who have left free their seats, but their rows have a limit too.
  const int seats = plan().race.max_players;
  const int most_rows = 2 * (plan().is_series() ? EventPlan::kMaxInSeries : EventPlan::kMaxInArena);
  const auto is_seated = [](const auto& entry) { return entry.second.attendance != Attendance::left; };
  if (std::ranges::count_if(record_.entrants, is_seated) >= seats ||
      (known == nullptr && std::ssize(record_.entrants) >= most_rows)) {
    refuse(ErrorCode::race_full, Key{"seats_taken"},
           "all {} seats are taken; you can still watch with spectate", seats);
  }
}

void Event::attend(int entrant, Moment now) {
  Form& form = forms_.at(entrant);
  form.idle = {};
  // Time that was spent elsewhere does not count as waiting.
  if (std::exchange(change(entrant).attendance, Attendance::present) != Attendance::present) {
    form.free_at = std::max(form.free_at, now);
  }
}

}  // namespace minewire
