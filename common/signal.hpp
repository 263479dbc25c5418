#pragma once

#include <boost/describe/class.hpp>

#include "common/names.hpp"

namespace minewire {

// What can make a game suspect. docs/fair-play.md says what each measures.
BOOST_DEFINE_ENUM_CLASS(SignalName, pace, burst, even, scattered, row_order, ruled_path, no_thought,
                        foresight, luck, lucky_run, analysis)

// A measure of a game that is past what people do.
struct Signal {
  SignalName name{};
  double value = 0;
  double limit = 0;  // as far as people go, in a game of this length
};
BOOST_DESCRIBE_STRUCT(Signal, (), (name, value, limit))

}  // namespace minewire
