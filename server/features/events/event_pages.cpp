#include "server/features/events/event_pages.hpp"

#include "server/store/events.hpp"
#include "server/store/players.hpp"
#include "server/wire/events.hpp"

namespace minewire::features {

BOOST_DEFINE_ENUM_CLASS(StandingsFormat, json, csv)

namespace {

using runtime::Call;
using store::Database;

EventRecord find_standings(Database& database, const EventId& id) {
  auto found = store::find_event(database, id);
  if (!found) refuse(ErrorCode::not_found, "there is no such event");
  return {std::move(found->head), store::find_entrants(database, id)};
}

message::Event page_of(Database& database, const EventRecord& event, store::Page page, Moment now) {
  const std::vector<const Entrant*> order = standings_of(event.entrants);
  const int players = static_cast<int>(order.size());
  const int end = std::min(page.offset() + store::Page::kSize, players);
  message::Event message = wire::event_message(event.head, players, now);
  message.more = end < players;
  for (int index = page.offset(); index < end; ++index) {
    const Entrant& entrant = *order[index];
    message.standings.push_back(
        wire::standing_of(entrant, index + 1, store::find_results(database, event.head.id, entrant)));
  }
  return message;
}

net::HttpResponse csv_of(Database& database, EventRecord event) {
  if (event.head.plan.is_series()) {
    for (const auto& [number, entrant] : event.entrants) {
      event.results[number] = store::find_results(database, event.head.id, entrant);
    }
  }
  return {
      200,
      "text/csv; charset=utf-8",
      wire::standings_csv(event),
      {{"Cache-Control", "no-store"},
       {"Content-Disposition", fmt::format("attachment; filename=\"minewire-{}.csv\"", event.head.id.text)}}};
}

}  // namespace

EventPages::EventPages(runtime::HttpRouter& router, net::Loop& loop, runtime::Storage& storage)
    : loop_(loop), storage_(storage) {
  router.add("GET", "/api/events", *this, &EventPages::list);
  router.add("GET", "/api/events/*", *this, &EventPages::event);
  router.add("GET", "/api/players/*/events", *this, &EventPages::of_player);
}

EventPages::Answer EventPages::list(const Call& call) {
  return storage_.read(call.address, [page = call.page()](Database& database) {
    const auto [events, more] = store::find_public_events(database, page);
    body::Events body{more};
    for (const auto& [head, players] : events) body.events.push_back(wire::facts_of(head, players));
    return runtime::json_response(body);
  });
}

EventPages::Answer EventPages::event(const Call& call) {
  const bool as_csv = call.choice<StandingsFormat>("format") == StandingsFormat::csv;
  return storage_.read(call.address,
                       [&call, as_csv, page = call.page(), now = loop_.date()](Database& database) {
                         EventRecord event = find_standings(database, wire::event_id_of(call.id));
                         if (as_csv) return csv_of(database, std::move(event));
                         return runtime::json_response(page_of(database, event, page, now));
                       });
}

EventPages::Answer EventPages::of_player(const Call& call) {
  return storage_.read(call.address, [&call, page = call.page()](Database& database) {
    if (!store::find_identity(database, {call.id})) refuse(ErrorCode::not_found, "there is no such player");
    const auto [entries, more] = store::find_participations(database, {call.id}, false, page);
    body::PlayerEvents body{more};
    for (const auto& [event, rank, points] : entries) {
      body.events.push_back({wire::facts_of(event.head, event.players), rank, points});
    }
    return runtime::json_response(body);
  });
}

}  // namespace minewire::features
