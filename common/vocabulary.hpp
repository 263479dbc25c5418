#pragma once

#include "common/names.hpp"

// The words that the rules and the protocol share.
namespace minewire {

enum class FirstClick {
  opening,  // the start cell and its neighbours hold no mine
  safe,     // only the start cell
};
BOOST_DESCRIBE_ENUM(FirstClick, opening, safe)

// The hardest deduction that a no-guess board needs.
enum class Grade {
  easy,    // one number at a time
  medium,  // two numbers together
  hard,    // more, or the mine total
};
BOOST_DESCRIBE_ENUM(Grade, easy, medium, hard)

BOOST_DEFINE_ENUM_CLASS(Status, ready, playing, paused, won, lost)
BOOST_DEFINE_ENUM_CLASS(GameKind, solo, race, daily, practice, coop)

// Where a game waits while a race has its player: one of each can.
BOOST_DEFINE_ENUM_CLASS(Aside, solo, daily)

// Why a game stays off the leaderboards.
enum class Unranked {
  lost,
  race,
  coop,
  custom,
  known_board,
  chosen_grade,
  cascade,
  help,
  peek,
  pause,
  interrupted,  // the server crashed during the game
  too_long,     // more moves than the log keeps
  late,         // a daily game that outlasted its day
  low_bbbv,
  pace,
  removed,  // by the operator or a moderator
  held,     // until a moderator has seen it
};
BOOST_DESCRIBE_ENUM(Unranked, lost, race, coop, custom, known_board, chosen_grade, cascade, help, peek, pause,
                    interrupted, too_long, late, low_bbbv, pace, removed, held)

BOOST_DEFINE_ENUM_CLASS(HintKind, safe, mine, guess)
BOOST_DEFINE_ENUM_CLASS(Reason, single, pair, chain, count, guess, start)

enum class Verdict {
  none,            // a mark, or a move that opened nothing
  start,           // the first move that opened anything, unless it passed over a promised start
  safe,            // every cell that it opened was proven safe
  forced_guess,    // no cell was proven safe
  needless_guess,  // another cell was
  unjudged,        // the position was too hard, or the review's budget was spent
};
BOOST_DESCRIBE_ENUM(Verdict, none, start, safe, forced_guess, needless_guess, unjudged)

enum class Loss {
  bad_luck,  // the first move, or a sound forced guess that could have come off
  mistake,   // a needless or poor guess, a proven mine, or a cascade through a wrong flag
  unjudged,
};
BOOST_DESCRIBE_ENUM(Loss, bad_luck, mistake, unjudged)

BOOST_DEFINE_ENUM_CLASS(RoomMode, race, coop)
BOOST_DEFINE_ENUM_CLASS(Phase, lobby, countdown, running, finished)
BOOST_DEFINE_ENUM_CLASS(RacerStatus, waiting, racing, finished, eliminated, left, timed_out)
BOOST_DEFINE_ENUM_CLASS(OnMine, penalty, eliminate)

BOOST_DEFINE_ENUM_CLASS(EventFormat, series, arena)
BOOST_DEFINE_ENUM_CLASS(EventPhase, open, running, finished)

// How fast a computer opponent plays.
BOOST_DEFINE_ENUM_CLASS(Pace, easy, medium, hard)

}  // namespace minewire
