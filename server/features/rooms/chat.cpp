#include "server/features/rooms/chat.hpp"

#include "common/name.hpp"

namespace minewire::features {

using runtime::Limit;

constexpr int kListenersPerUnit = 10;

Chat::Chat(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, Directory& directory)
    : loop_(loop), limits_(limits), directory_(directory) {
  router.add(*this, &Chat::say);
}

message::Said Chat::say(Session& session, const request::Say& request) {
  std::optional<Audience> audience = find_wider_audience(session.id());
  if (!audience) audience = audience_in_room(session);
  limits_.check(Limit::audience, audience->place);
  message::Said said = take_line(session, request.text);
  limits_.spend(Limit::audience, audience->place, std::ssize(audience->sessions) / kListenersPerUnit);
  if (audience->aside) said.aside = true;

  const net::Frame frame = runtime::frame_of(said);
  for (Session* listener : audience->sessions) {
    if (listener != &session) listener->broadcast(frame);
  }
  return said;
}

Chat::Audience Chat::audience_in_room(const Session& speaker) const {
  const RoomPtr runner = directory_.own_room(speaker);
  const Room& room = runner->room();
  room.check_may_speak(speaker.id());
  Audience audience{.place = room.code().text, .aside = room.speaks_aside(speaker.id())};
  for (const PresencePtr& listener : runner->present()) {
    if (!audience.aside || !room.binds(listener->player())) audience.sessions.push_back(&listener->session());
  }
  return audience;
}

message::Said Chat::take_line(Session& session, std::string_view text) {
  const std::string line = clean_note("text", text, kLongestLine);
  runtime::Player& player = *session.player();
  player.check_may_speak(loop_.date());
  const Identity& who = player.who;
  limits_.check(Limit::address_chat, session.address());
  limits_.take(Limit::chat, who.id.text);
  limits_.spend(Limit::address_chat, session.address());
  player.note_line(line);
  return {.player = who.id, .name = who.name, .account = who.account, .bot = who.bot, .text = line};
}

}  // namespace minewire::features
