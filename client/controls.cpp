#include "client/controls.hpp"

#include <algorithm>
#include <stdexcept>

#include "client/wording.hpp"
#include "common/text.hpp"

namespace minewire::client {
namespace {

constexpr int kMostTogether = 32;
constexpr int kLongestSeconds = 1'000'000;

bool switched(std::string_view word, bool is_on) {
  if (word.empty()) return !is_on;
  const std::string lower = ascii_lower(word);
  if (lower != "on" && lower != "off") throw std::invalid_argument(quote(word) + " is neither on nor off");
  return lower == "on";
}

int number_in(std::string_view word) {
  const auto number = to_number(word);
  if (!number) throw std::invalid_argument(quote(word) + " is no whole number");
  return *number;
}

std::optional<Millis> seconds_or_off(std::string_view word) {
  if (ascii_lower(word) == "off") return std::nullopt;
  return std::chrono::seconds(std::min(number_in(word), kLongestSeconds));
}

template <class Field>
void set_time(std::optional<Field>& field, std::optional<Millis> time) {
  field.reset();
  if (time) field.emplace().value = static_cast<int>(time->count());
}

// By the name alone or as it is shown, or in co-op by the letter.
PlayerId member_named(std::string_view name, const State& state) {
  const std::string wanted = ascii_lower(printable(name));
  std::vector<PlayerId> found;
  const auto consider = [&](const Identity& who, std::optional<int> colour) {
    const bool named = ascii_lower(who.name) == wanted || ascii_lower(describe(who)) == wanted ||
                       (colour && ascii_lower(letter_of(*colour)) == wanted);
    if (named && std::ranges::count(found, who.id) == 0) found.push_back(who.id);
  };
  if (state.race) {
    for (const protocol::Racer& racer : state.race->players) consider(racer.who, racer.colour);
    for (const protocol::Watcher& watcher : state.race->watchers) consider(watcher.who, {});
  }
  if (controls_event(state)) {
    for (const protocol::EventStanding& row : state.event->standings) consider(row.player, {});
    for (const message::Said& said : state.chat) consider(speaker_of(said), {});
  }
  if (found.size() == 1) return found.front();
  throw std::invalid_argument((found.empty() ? "nobody here is called " : "several here are called ") +
                              quote(name));
}

bool is_among(const std::optional<std::vector<PlayerId>>& list, const PlayerId& player) {
  return list && std::ranges::count(*list, player) > 0;
}

Request event_request(Control control, std::string_view argument, const State& state) {
  const message::Event& event = *state.event;
  const std::string& code = event.facts.event.text;
  switch (control) {
    case Control::end: return request::EventEnd{.event = code};
    case Control::chat: return request::EventChat{.event = code, .enabled = switched(argument, event.chat)};
    case Control::remove: return request::EventKick{.event = code, .player = member_named(argument, state)};
    case Control::mute: {
      const PlayerId player = member_named(argument, state);
      return request::EventMute{.event = code, .player = player, .muted = !is_among(event.muted, player)};
    }
    default: throw std::invalid_argument("an event has only end, chat, mute and remove");
  }
}

protocol::RaceChoice changed_choice(Control control, std::string_view argument, protocol::Settings settings) {
  const bool together = settings.mode == RoomMode::coop;
  if (!together && (control == Control::lives || control == Control::hints)) {
    throw std::invalid_argument("that is a setting of a co-op game; choose together first");
  }
  switch (control) {
    case Control::together:
      settings.mode = switched(argument, together) ? RoomMode::coop : RoomMode::race;
      break;
    case Control::lives: settings.lives = number_in(argument); break;
    case Control::hints: settings.hints = switched(argument, settings.hints.value_or(true)); break;
    case Control::grace: settings.grace_ms = seconds_or_off(argument); break;
    case Control::delay: settings.watch_delay_ms = seconds_or_off(argument); break;
    default: settings.level_lag = switched(argument, settings.level_lag);
  }
  return choice_like(settings);
}

}  // namespace

Request request_to_join(const Invitation& invitation, bool spectate) {
  if (invitation.is_event) return request::EventJoin{.event = invitation.code, .spectate = spectate};
  return request::RaceJoin{.race = invitation.code, .spectate = spectate};
}

std::optional<Request> second_try_to_join(const Incoming& reply) {
  if (!reply.answers<request::RaceJoin>() || !reply.refuses(ErrorCode::no_such_race)) return std::nullopt;
  const auto& first = std::get<request::RaceJoin>(*reply.request);
  return request::EventJoin{.event = first.race, .spectate = first.spectate};
}

request::EventPause toggle_of_sitting_out(const State& state) {
  return {.paused = !state.place_is(protocol::EntrantStatus::paused)};
}

protocol::RaceChoice choice_like(const protocol::Settings& settings) {
  protocol::RaceChoice choice{.board = board_like(settings.spec),
                              .on_mine = settings.on_mine,
                              .public_ = settings.public_,
                              .level_lag = settings.level_lag,
                              .mode = settings.mode};
  choice.board.flag_limit = settings.rules.flag_limit;
  set_time(choice.penalty_ms, settings.penalty_ms);
  set_time(choice.countdown_ms, settings.countdown_ms);
  set_time(choice.time_limit_ms, settings.time_limit_ms);
  set_time(choice.grace_ms, settings.grace_ms);
  set_time(choice.watch_delay_ms, settings.watch_delay_ms);
  choice.max_players.emplace().value = settings.max_players;
  if (settings.mode == RoomMode::race) {
    choice.board.cascade = settings.rules.cascade;
    return choice;
  }
  choice.max_players->value = std::min(settings.max_players, kMostTogether);
  choice.hints = settings.hints;
  if (settings.lives) choice.lives.emplace().value = *settings.lives;
  return choice;
}

Request request_for(Control control, std::string_view argument, const State& state) {
  argument = trim(argument);
  if (controls_event(state)) return event_request(control, argument, state);
  if (!state.race) throw std::invalid_argument("you are in no room and no event");
  const message::Race& race = *state.race;
  switch (control) {
    case Control::end: return request::RaceEnd{};
    case Control::chat: return request::RaceChat{.enabled = switched(argument, race.chat)};
    case Control::lock: return request::RaceLock{.locked = switched(argument, race.locked)};
    case Control::remove: return request::RaceKick{.player = member_named(argument, state)};
    case Control::pass: return request::RaceHost{.player = member_named(argument, state)};
    case Control::mute: {
      const PlayerId player = member_named(argument, state);
      return request::RaceMute{.player = player, .muted = !is_among(race.muted, player)};
    }
    case Control::seat: {
      const PlayerId player = member_named(argument, state);
      const protocol::Racer* racer = find_racer(race, player);
      return request::RaceSeat{.player = player, .spectate = racer != nullptr && racer->seated};
    }
    default: return request::RaceSettings{.settings = changed_choice(control, argument, race.settings)};
  }
}

}  // namespace minewire::client
