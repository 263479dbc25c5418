#pragma once

#include "common/protocol/games.hpp"

// What the players of a co-op game show one another, apart from their moves.
namespace minewire {

namespace protocol {

struct Pointing {
  PlayerId player;
  int x = 0;
  int y = 0;
};
BOOST_DESCRIBE_STRUCT(Pointing, (), (player, x, y))

}  // namespace protocol

namespace message {

struct Pointed {
  Always<"pointed"> type;
};
BOOST_DESCRIBE_STRUCT(Pointed, (), (type))

// The pointers that have moved since the last of these.
struct Pointers {
  Always<"pointers"> type;
  std::vector<Tuple<protocol::Pointing>> at;
};
BOOST_DESCRIBE_STRUCT(Pointers, (), (type, at))

struct Look {
  Always<"look"> type;
  Flat<protocol::Pointing> at;
};
BOOST_DESCRIBE_STRUCT(Look, (), (type, at))

}  // namespace message

namespace request {

struct PointAt {
  using Reply = message::Pointed;
  Always<"point"> op;
  Flat<protocol::Target> target;
  std::optional<bool> look;  // asks the others to look at the cell
};
BOOST_DESCRIBE_STRUCT(PointAt, (), (op, target, look))

}  // namespace request
}  // namespace minewire
