// An event's rounds: when they are called, who is in them, and what they count for.

#include <algorithm>
#include <utility>

#include "common/invariant.hpp"
#include "server/event/event.hpp"
#include "server/event/pairing.hpp"

namespace minewire {
namespace {

constexpr int kWinPoints = 2;
constexpr int kWinsToDouble = 2;

// A crowded arena lets its free players gather for a moment, or there would be no near rival to choose.
constexpr Millis kGatherForEach{2};
constexpr Millis kLongestGather{1'000};

int arena_points(const EventResult& result, int streak) {
  if (!result.won()) return 0;
  return streak >= kWinsToDouble ? 2 * kWinPoints : kWinPoints;
}

}  // namespace

std::vector<Field> Event::advance(Moment now, const FindAvailability& availability_of) {
  if (head().phase == EventPhase::finished) return {};
  if (head().phase == EventPhase::open && !ending_) {
    if (!head().starts_at) {
      ending_ = now >= head().created_at + kOpenPatience;
    } else if (now >= *head().starts_at) {
      begin(now);
    }
  }
  const int last_round = plan().is_series() ? plan().rounds : kMaxRounds;
  if (head().rounds_played >= last_round || (head().ends_at() && now >= *head().ends_at())) ending_ = true;

  std::vector<Field> fields;
  if (!ending_ && head().phase == EventPhase::running && now >= next_call_at_) {
    fields = plan().is_series() ? call_series(now, availability_of) : pair_arena(now, availability_of);
  }
  for (const Field& field : fields) {
    ++rounds_under_way_;
    for (const int entrant : field) forms_.at(entrant).playing = true;
  }
  if (ending_ && rounds_under_way_ == 0) finish(now);
  return fields;
}

std::vector<Field> Event::call_series(Moment now, const FindAvailability& availability_of) {
  if (rounds_under_way_ > 0) return {};
  Field field;
  bool any_free = false;
  bool all_free = true;
  for (const auto& [number, entrant] : record_.entrants) {
    if (!entrant.wants_rounds()) continue;
    const Availability availability = availability_of(entrant.who.id);
    any_free = any_free || availability == Availability::free;
    all_free = all_free && availability == Availability::free;
    if (availability != Availability::unavailable) field.push_back(number);
  }
  if (!any_free) ending_ = now >= next_call_at_ + kEmptyPatience;
  if (!any_free || (!all_free && now < all_back_by_)) return {};
  all_back_by_ = {};
  return {field};
}

std::vector<Field> Event::pair_arena(Moment now, const FindAvailability& availability_of) {
  std::vector<Seeker> seekers;
  bool others_coming = false;
  int rank = 0;
  for (const Entrant* entrant : standings_of(record_.entrants)) {
    ++rank;
    if (!entrant->wants_rounds() || entrant->played >= kMaxRoundsEach) continue;
    const Form& form = forms_.at(entrant->number);
    if (form.playing || now < form.free_at) {
      others_coming = true;
    } else if (availability_of(entrant->who.id) == Availability::free) {
      seekers.push_back({entrant->number, rank, now - form.free_at, form.last_rival});
    }
  }

  std::vector<Field> fields;
  for (const auto& [one, other] : pair_off(std::move(seekers), others_coming)) fields.push_back({one, other});
  if (!fields.empty()) next_call_at_ = now + std::min(kGatherForEach * rank, kLongestGather);
  return fields;
}

void Event::spend_chosen_board() {
  if (std::exchange(record_.head.plan.race.chosen_board, std::nullopt)) changed_ = true;
}

void Event::count_round(const RoundId& round, const std::vector<Outcome>& outcomes) {
  const int number = ++record_.head.rounds_played;
  for (const Outcome& outcome : outcomes) {
    Entrant& racer = change(outcome.entrant);
    EventResult result{round, number, outcome.rank, outcome.rivals_behind, outcome.time, outcome.cleared};
    if (!plan().is_series()) {
      result.points = arena_points(result, racer.streak);
      Form& form = forms_.at(racer.number);
      form.last_rival = (&outcome == &outcomes.front() ? outcomes.back() : outcomes.front()).entrant;
      form.idle = outcome.moved ? Millis{} : form.idle + outcome.time;
      if (form.idle >= kIdlePatience && racer.wants_rounds()) racer.attendance = Attendance::paused;
    }
    racer.add(result);
    record_.results[racer.number].push_back(result);
    new_results_.emplace_back(racer.number, result);
  }
  const auto cut = std::ranges::find(plan().cuts, number, &EventPlan::Cut::after);
  if (cut != plan().cuts.end()) cut_to(cut->keep);
}

// One who has left takes no place from those who are still there.
void Event::cut_to(int64_t keep) {
  for (const Entrant* ranked : standings_of(record_.entrants)) {
    if (ranked->cut_after) break;
    Entrant& entrant = change(ranked->number);
    if (entrant.attendance != Attendance::left && keep-- > 0) {
      entrant.totals = {};
    } else {
      entrant.cut_after = head().rounds_played;
    }
  }
}

void Event::close_round(const Field& field, Moment now) {
  ensure(rounds_under_way_ > 0);
  --rounds_under_way_;
  if (plan().is_series()) next_call_at_ = now + plan().rest;
  for (const int number : field) {
    Form& form = forms_.at(number);
    form.playing = false;
    form.free_at = now + plan().rest;
    // Their row was kept only for this round.
    if (entrant(number).attendance == Attendance::left && entrant(number).played == 0) drop_row(number);
  }
}

std::optional<Moment> Event::next_due(Moment now) const {
  if (head().phase == EventPhase::finished) return std::nullopt;
  if (head().phase == EventPhase::open) return head().starts_at.value_or(head().created_at + kOpenPatience);
  std::optional<Moment> due;
  const auto consider = [&](Moment moment) {
    if (moment > now) due = std::min(due.value_or(moment), moment);
  };
  consider(next_call_at_);
  consider(head().ends_at().value_or(all_back_by_));
  if (!plan().is_series()) {
    for (const auto& [number, form] : forms_) consider(std::max(form.free_at, next_call_at_));
  }
  return due;
}

std::optional<Moment> Event::next_round_at() const {
  if (!plan().is_series() || head().phase != EventPhase::running || rounds_under_way_ > 0) {
    return std::nullopt;
  }
  return next_call_at_;
}

void Event::begin(Moment now) {
  changed_ = true;
  record_.head.phase = EventPhase::running;
  record_.head.starts_at = std::min(head().starts_at.value_or(now), now);
  next_call_at_ = now;
}

void Event::finish(Moment now) {
  changed_ = true;
  record_.head.phase = EventPhase::finished;
  record_.head.ended_at = now;
  int rank = 0;
  for (const Entrant* entrant : standings_of(record_.entrants)) change(entrant->number).final_rank = ++rank;
}

}  // namespace minewire
