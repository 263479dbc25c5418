#include "client/screen/event_view.hpp"

#include <algorithm>

#include "client/controls.hpp"
#include "client/event_wording.hpp"
#include "client/screen/table.hpp"
#include "client/wording.hpp"

namespace minewire::client {
namespace {

Table standings_table(const State& state, int name_width) {
  Table table{fit("Player", name_width + 1) + "Points  Wins  Played  Last"};
  const auto add = [&](const protocol::EventStanding& row) {
    const std::string last = row.rounds.empty() ? "" : fmt::format("{:+}", row.rounds.back().points);
    table.rows.emplace_back(
        fmt::format("{:>3} {} {:>6}{:>6}{:>8}{:>6}  {}", row.rank, fit(describe(row.player), name_width),
                    row.points, row.wins, row.played, last, describe_status(row)),
        style_of(state, row.player));
  };
  std::ranges::for_each(state.event->standings, add);
  if (state.place && state.place->rank > std::ssize(table.rows)) add(*state.place);
  return table;
}

}  // namespace

// Space and Enter do nothing once the event runs, since a racer may still be pressing them.
bool EventView::press(Key key) {
  Session& session = context_.session;
  const std::string code = state_.event->facts.event.text;
  switch (key) {
    case key::up: --selected_; return true;
    case key::down: ++selected_; return true;
    case key::tab: over_round_ = false; return true;
    case key::escape:
      put_aside_ = !state_.race;
      over_round_ = false;
      return true;
    case 'x': leave(); return true;
    case 'p': return state_.in_event() && state_.entered() && session.send(toggle_of_sitting_out(state_));
    case 'v':
      return state_.in_event() &&
             session.send(request::EventJoin{.event = code, .spectate = state_.entered()});
    case key::enter:
      return state_.organises() && state_.event_is(EventPhase::open) &&
             session.send(request::EventStart{.event = code});
    default: return false;
  }
}

void EventView::leave() {
  if (!state_.in_event()) return context_.session.forget_event();
  if (!state_.entered() || context_.confirm("Press x again to leave the event.")) {
    context_.session.send(request::EventLeave{});
  }
}

void EventView::on_message(const Incoming& heard) {
  if (heard.answers<request::EventJoin>() || (state_.race && state_.race->event)) open();
  if (heard.is<message::EventKicked>()) context_.notice = "The organiser removed you from the event.";
}

void EventView::draw(Canvas& canvas, SteadyTime now) {
  const message::Event& event = *state_.event;
  int y = canvas.paragraph(2, describe_what_comes_next(state_, now), kStrong);
  if (state_.place && state_.place->played > 0) {
    y = canvas.paragraph(y, describe_place(*state_.place), kAccent);
  }
  y = canvas.paragraph(y, describe(event.facts));
  if (state_.event_is(EventPhase::open)) y = canvas.paragraph(y, describe(event.facts.settings));
  y = canvas.paragraph(y, context_.session.home().event_link(event.facts.event.text), kFaint) + 1;

  const Table table = standings_table(state_, std::min(kNameWidth, canvas.size.width / 3));
  selected_ = std::max(std::min(selected_, static_cast<int>(table.rows.size()) - 1), 0);
  const int left = std::max((canvas.size.width - kTableWidth) / 2, 0);
  const int bottom = canvas.size.height - 3;
  y = draw_table(canvas, table, {left, y}, bottom - y, selected_);
  canvas.put({left + 6, std::min(y + 1, bottom)},
             fmt::format("{}, {} watching{}", counted(event.facts.players, "player"), event.spectators,
                         event.chat ? "" : ". The chat is off."),
             kFaint);
  canvas.centre(canvas.size.height - 2, context_.notice, kAccent);
  // A click that comes just after a round must not paste anything.
  canvas.wants_mouse = state_.event_is(EventPhase::running);
}

std::string EventView::keys() const {
  if (!state_.in_event()) return "x close  ? help  q quit";
  std::string own = state_.place_is(protocol::EntrantStatus::paused) ? "p come back" : "p pause";
  if (!state_.entered()) own = "v play";
  if (state_.organises()) own += state_.event_is(EventPhase::open) ? "  Enter start" : "  O organise";
  return own + (state_.race ? "  Tab the round" : "  Esc play alone") + "  / chat  x leave  ? help  q quit";
}

}  // namespace minewire::client
