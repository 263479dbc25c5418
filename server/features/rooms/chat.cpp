#include "server/features/rooms/chat.hpp"

#include "common/name.hpp"

namespace minewire::features {

using runtime::Limit;

Chat::Chat(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, Directory& directory)
    : loop_(loop), limits_(limits), directory_(directory) {
  router.add(*this, &Chat::say);
}

message::Said Chat::say(Session& session, const request::Say& request) {
  const RoomPtr runner = directory_.own_room(session);
  const Room& room = runner->room();
  room.check_may_speak(session.id());
  message::Said said = take_line(session, request.text);
  if (room.speaks_aside(session.id())) said.aside = true;

  const net::Frame frame = runtime::frame_of(said);
  for (const PresencePtr& listener : runner->present()) {
    const bool hears = !said.aside || !room.binds(listener->player());
    if (hears && &listener->session() != &session) listener->session().broadcast(frame);
  }
  return said;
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
