#pragma once

#include "common/names.hpp"

// The coach's words, which the rules and the protocol share.
namespace minewire {

enum class Waste {
  idle,         // a click that changed nothing
  mark,         // a wrong flag, a question mark, or a flag that was taken off or set again
  unused_flag,  // a true flag that no chord used
};
BOOST_DESCRIBE_ENUM(Waste, idle, mark, unused_flag)

enum class Shorter {
  chord,    // than opening the cells around a number one by one
  no_flag,  // than flags that served one chord
};
BOOST_DESCRIBE_ENUM(Shorter, chord, no_flag)

enum class CostKind { hesitation, mine, wasted_clicks, unused_flags, missed_chords, needless_flags };
BOOST_DESCRIBE_ENUM(CostKind, hesitation, mine, wasted_clicks, unused_flags, missed_chords, needless_flags)

}  // namespace minewire
