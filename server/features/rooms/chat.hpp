#pragma once

#include "server/features/rooms/directory.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// Talk among the members of a room or an event. No line is stored.
class Chat {
 public:
  static constexpr size_t kLongestLine = 200;

  Chat(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, Directory& directory);

  struct Audience {
    std::string place;  // whose allowance pays for reaching them
    std::vector<Session*> sessions;
    bool aside = false;  // some who race are left out
  };

  // For one who speaks to more than a room. It refuses if they may not.
  std::function<std::optional<Audience>(const PlayerId& speaker)> find_wider_audience;

 private:
  Audience audience_in_room(const Session& speaker) const;
  message::Said say(Session& session, const request::Say& request);

  // Refuses what nobody may say anywhere, and charges for the rest.
  message::Said take_line(Session& session, std::string_view text);

  net::Loop& loop_;
  runtime::Limits& limits_;
  Directory& directory_;
};

}  // namespace minewire::features
