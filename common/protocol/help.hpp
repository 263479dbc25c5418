#pragma once

#include "common/protocol/games.hpp"

// What the solver is asked, and what it answers.
namespace minewire {

namespace protocol {

BOOST_DEFINE_ENUM_CLASS(HelpMode, hint, assist, auto_)

using Cells = std::vector<Tuple<Point>>;

struct Phrase {
  std::string key;
  MoreNumbers numbers;
};
BOOST_DESCRIBE_STRUCT(Phrase, (), (key, numbers))

// One cell to play, and why.
struct Advice {
  HintKind kind{};
  Flat<Point> at;
  double probability = 0;
  Reason reason{};
  Cells because;
  Cells given;
  std::string text;
  Phrase phrase;
  std::optional<std::string> pattern;
};
BOOST_DESCRIBE_STRUCT(Advice, (), (kind, at, probability, reason, because, given, text, phrase, pattern))

// With the deductions that prove the mines that it leans on.
struct Explanation {
  Flat<Advice> advice;
  std::vector<Advice> steps;
};
BOOST_DESCRIBE_STRUCT(Explanation, (), (advice, steps))

}  // namespace protocol

namespace message {

struct Hint {
  Always<"hint"> type;
  Flat<protocol::Explanation> explanation;
  bool exact = true;
  protocol::Cells wrong_flags;
  std::optional<protocol::Cells> safe;
  protocol::Changes changes;
  Flat<protocol::Progress> progress;
  std::optional<PlayerId> by;  // in co-op, on another player's hint
};
BOOST_DESCRIBE_STRUCT(Hint, (), (type, explanation, exact, wrong_flags, safe, changes, progress, by))

struct Analysis {
  Always<"analysis"> type;
  bool exact = true;
  std::vector<std::optional<double>> probabilities;
  std::optional<Point> best;
  std::optional<protocol::Explanation> hint;
};
BOOST_DESCRIBE_STRUCT(Analysis, (), (type, exact, probabilities, best, hint))

}  // namespace message

namespace request {

struct Hint {
  using Reply = message::Hint;
  Always<"hint"> op;
  std::optional<protocol::HelpMode> mode;
  std::optional<GameId> game;
};
BOOST_DESCRIBE_STRUCT(Hint, (), (op, mode, game))

struct Probabilities {
  using Reply = message::Analysis;
  Always<"probabilities"> op;
  std::optional<bool> best;
  std::optional<GameId> game;
};
BOOST_DESCRIBE_STRUCT(Probabilities, (), (op, best, game))

struct Analyze {
  using Reply = message::Analysis;
  Always<"analyze"> op;
  std::optional<bool> best;
  std::optional<bool> explain;
  int64_t mines = 0;
  protocol::Grid rows;
};
BOOST_DESCRIBE_STRUCT(Analyze, (), (op, best, explain, mines, rows))

}  // namespace request
}  // namespace minewire
