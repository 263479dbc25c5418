#pragma once

#include "common/json/fields.hpp"

// The path of a player's pointer.
namespace minewire {

namespace protocol {

// At 16 units a cell, from the top left corner of the grid.
struct PointerPoint {
  Millis t_ms{};
  Between<-32'767, 32'767> px;
  Between<-32'767, 32'767> py;
};
BOOST_DESCRIBE_STRUCT(PointerPoint, (), (t_ms, px, py))

using Pointer = std::vector<Tuple<PointerPoint>>;

}  // namespace protocol

namespace message {

struct Traced {
  Always<"traced"> type;
  GameId game;
  bool full = false;  // the game's path is as long as it may be, so there is no use in sending more
};
BOOST_DESCRIBE_STRUCT(Traced, (), (type, game, full))

}  // namespace message

namespace request {

struct Trace {
  using Reply = message::Traced;
  Always<"trace"> op;
  GameId game;
  protocol::Pointer points;
};
BOOST_DESCRIBE_STRUCT(Trace, (), (op, game, points))

}  // namespace request
}  // namespace minewire
