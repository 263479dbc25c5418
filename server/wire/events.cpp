#include "server/wire/events.hpp"

#include "common/csv.hpp"
#include "common/json/read.hpp"
#include "common/name.hpp"
#include "common/text.hpp"
#include "server/wire/requests.hpp"
#include "server/wire/rooms.hpp"

namespace minewire::wire {

struct RecurrenceChoice {
  Flat<request::EventCreate> event;
  Between<60'000, 14 * 86'400'000> every_ms;  // a minute to a fortnight
};
BOOST_DESCRIBE_STRUCT(RecurrenceChoice, (), (event, every_ms))

namespace {

using namespace std::chrono_literals;

constexpr std::chrono::days kFarthestStart{30};
constexpr size_t kArenaRowsSent = 50;
constexpr size_t kResultsSent = 500;  // among all the rows of a message
constexpr size_t kOwnResultsSent = 50;

void refuse_foreign(bool given, std::string_view field, EventFormat format) {
  if (given) refuse(ErrorCode::bad_settings, "{} does not go with the format {}", field, name_of(format));
}

std::string event_name_of(std::string_view text) {
  try {
    return clean_note("name", text, EventPlan::kLongestName);
  } catch (const Refusal& refusal) {
    throw Refusal(ErrorCode::bad_settings, refusal.what(), *refusal.key(), refusal.arguments());
  }
}

Recurrence recurrence_of(const json::Value& fields) {
  auto choice = json::read<RecurrenceChoice>(fields);
  protocol::RaceChoice& race = choice.event.settings;
  race.public_ = race.public_.value_or(true);
  race.level_lag = race.level_lag.value_or(true);
  if (race.board.seed || race.board.code) {
    refuse(ErrorCode::bad_settings, "a recurring event takes no seed or code");
  }
  const Moment anchor = choice.event.starts_at.value_or(Moment());
  if (anchor < Moment()) refuse(ErrorCode::bad_settings, "starts_at is before 1970");
  return {plan_of(choice.event), anchor, Millis(choice.every_ms.value)};
}

protocol::EntrantStatus status_of(const Event& event, const Entrant& entrant, bool connected) {
  using enum protocol::EntrantStatus;
  if (entrant.attendance == Attendance::left) return left;
  if (entrant.cut_after) return out;
  if (entrant.attendance == Attendance::paused) return paused;
  if (event.is_playing(entrant.number)) return playing;
  return connected ? waiting : away;
}

protocol::EventStanding live_standing(const Event& event, const Entrant& entrant, int rank,
                                      size_t most_results, bool connected) {
  std::span<const EventResult> results;
  if (entrant.played > 0) results = event.record().results.at(entrant.number);
  protocol::EventStanding row =
      standing_of(entrant, rank, results.last(std::min(results.size(), most_results)));
  if (event.head().phase != EventPhase::finished) row.status = status_of(event, entrant, connected);
  return row;
}

}  // namespace

EventPlan plan_of(const request::EventCreate& request) {
  if (request.settings.mode == RoomMode::coop) {
    refuse(ErrorCode::bad_settings, "mode is coop, but an event's rounds are races");
  }
  EventPlan plan{
      .name = event_name_of(request.name), .format = request.format, .race = settings_of(request.settings)};
  if (plan.is_series()) {
    refuse_foreign(request.duration_ms.has_value(), "duration_ms", plan.format);
    plan.rounds = request.rounds ? request.rounds->value : 5;
    plan.rest = 15s;
    for (const protocol::Cut& cut : request.cuts.value_or(std::vector<protocol::Cut>())) {
      plan.cuts.push_back({cut.after, cut.keep});
    }
  } else {
    refuse_foreign(request.rounds.has_value(), "rounds", plan.format);
    refuse_foreign(request.cuts && !request.cuts->empty(), "cuts", plan.format);
    plan.duration = request.duration_ms ? Millis(request.duration_ms->value) : 30min;
    // The winner is wanted for the next pairing.
    plan.race.grace = plan.race.grace.value_or(2s);
  }
  if (request.break_ms) plan.rest = Millis(request.break_ms->value);
  if (!request.settings.max_players) {
    plan.race.max_players = plan.is_series() ? EventPlan::kMaxInSeries : EventPlan::kMaxInArena;
  }
  plan.check();
  return plan;
}

std::optional<Moment> start_of(const request::EventCreate& request, Moment now) {
  if (!request.starts_at) return std::nullopt;
  // The organiser's clock may be a little behind.
  if (*request.starts_at < now - 1min || *request.starts_at > now + kFarthestStart) {
    refuse(ErrorCode::bad_settings, Key{"start_out_of_reach"}, "starts_at must be within the next {} days",
           kFarthestStart.count());
  }
  return std::max(*request.starts_at, now);
}

std::vector<Recurrence> recurrences_of(std::string_view json_text) {
  const auto given = json::Value::parse(json_text);
  if (given.type != json::Value::Type::list) return {recurrence_of(given)};
  std::vector<Recurrence> recurrences;
  recurrences.reserve(given.items.size());
  for (const json::Value& item : given.items) recurrences.push_back(recurrence_of(item));
  return recurrences;
}

EventId event_id_of(std::string_view typed) {
  if (has_control_characters(trim(typed))) return {};
  return {room_code_of(typed).text};
}

protocol::EventFacts facts_of(const EventHead& head, int players) {
  const EventPlan& plan = head.plan;
  protocol::EventFacts facts{.event = head.id,
                             .name = plan.name,
                             .format = plan.format,
                             .phase = head.phase,
                             .organiser = head.organiser,
                             .settings = spell(plan.race),
                             .break_ms = plan.rest,
                             .starts_at = head.starts_at,
                             .ended_at = head.ended_at,
                             .players = players,
                             .rounds_played = head.rounds_played};
  if (plan.is_series()) {
    facts.rounds = plan.rounds;
    facts.cuts.emplace();
    for (const EventPlan::Cut& cut : plan.cuts) facts.cuts->push_back({cut.after, cut.keep});
  } else {
    facts.duration_ms = plan.duration;
  }
  return facts;
}

protocol::EventStanding standing_of(const Entrant& entrant, int rank, std::span<const EventResult> results) {
  protocol::EventStanding row{.rank = rank,
                              .player = entrant.who,
                              .points = entrant.totals.points,
                              .wins = entrant.totals.wins,
                              .cleared = entrant.totals.cleared,
                              .time_ms = entrant.totals.time,
                              .played = entrant.played,
                              .streak = entrant.streak,
                              .cut_after = entrant.cut_after};
  for (const EventResult& result : results) {
    row.rounds.push_back(
        {result.round, result.number, result.rank, result.points, result.time, result.cleared});
  }
  return row;
}

message::Event event_message(const EventHead& head, int players, Moment now) {
  message::Event message{.facts = facts_of(head, players), .chat = head.chat};
  if (head.phase == EventPhase::finished) return message;
  message.spectators = static_cast<int>(head.spectators.size());
  if (!head.muted.players.empty()) message.muted = head.muted.players;
  if (head.phase == EventPhase::open && head.starts_at) {
    message.starts_in_ms = std::max(*head.starts_at - now, Millis{});
  }
  if (const auto end = head.ends_at()) message.ends_in_ms = std::max(*end - now, Millis{});
  if (head.phase == EventPhase::running && head.plan.is_series()) {
    message.round = std::min(head.rounds_played + 1, head.plan.rounds);
  }
  return message;
}

message::Event event_message(const Event& event, const IsConnected& is_connected, Moment now) {
  std::vector<const Entrant*> order = standings_of(event.record().entrants);
  message::Event message = event_message(event.head(), static_cast<int>(order.size()), now);
  if (const auto next = event.next_round_at()) message.next_round_in_ms = std::max(*next - now, Millis{});
  message.more = !event.plan().is_series() && order.size() > kArenaRowsSent;
  if (message.more) order.resize(kArenaRowsSent);
  int rank = 0;
  for (const Entrant* entrant : order) {
    message.standings.push_back(
        live_standing(event, *entrant, ++rank, kResultsSent / order.size(), is_connected(entrant->who.id)));
  }
  return message;
}

protocol::EventStanding own_standing(const Event& event, const Entrant& entrant) {
  const int rank = entrant.final_rank ? *entrant.final_rank : event.rank_of(entrant);
  return live_standing(event, entrant, rank, kOwnResultsSent, true);
}

std::string standings_csv(const EventRecord& event) {
  const int rounds = event.head.plan.is_series() ? event.head.rounds_played : 0;
  Csv csv;
  for (const std::string_view column : {"rank", "name", "points", "wins", "cleared", "time_ms", "played",
                                        "cut_after", "player", "account", "bot"}) {
    csv.cell(column);
  }
  for (int round = 1; round <= rounds; ++round) csv.cell(fmt::format("round_{}", round));
  csv.end_row();

  int rank = 0;
  for (const Entrant* entrant : standings_of(event.entrants)) {
    const Entrant::Totals& totals = entrant->totals;
    const auto cells = [&csv](const auto&... values) { (csv.cell(values), ...); };
    cells(++rank, entrant->who.name, totals.points, totals.wins, totals.cleared, totals.time.count(),
          entrant->played, entrant->cut_after, entrant->who.id, entrant->who.account, entrant->who.bot);
    for (int round = 1; round <= rounds; ++round) {
      const std::vector<EventResult>& results = event.results.at(entrant->number);
      const auto result = std::ranges::find(results, round, &EventResult::number);
      csv.cell(result == results.end() ? std::nullopt : std::optional(result->points));
    }
    csv.end_row();
  }
  return csv.text();
}

}  // namespace minewire::wire
