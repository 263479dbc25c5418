#pragma once

#include "common/json/fields.hpp"
#include "common/moderation.hpp"

// Reports, and the moderators' requests.
namespace minewire {

namespace message {

struct Reported {
  Always<"reported"> type;
};
BOOST_DESCRIBE_STRUCT(Reported, (), (type))

}  // namespace message

namespace request {

struct Report {
  using Reply = message::Reported;
  Always<"report"> op;
  PlayerId player;
  std::optional<GameId> game;
  std::optional<std::string> line;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(Report, (), (op, player, game, line, reason))

}  // namespace request
}  // namespace minewire
