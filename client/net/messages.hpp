#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/board.hpp"
#include "common/identity.hpp"
#include "common/time.hpp"

// The protocol, as far as this client speaks it. All text in a Message is printable.
namespace minewire::client {

using Fields = std::map<std::string, std::variant<int, bool, std::string>>;

struct Request {
  std::string op;
  Fields fields;
};

enum class Status { ready, playing, paused, won, lost };

constexpr auto names_of(Status) {
  return std::to_array<std::string_view>({"ready", "playing", "paused", "won", "lost"});
}

struct BoardSpec {
  std::string level;
  Size size;
  int mines = 0;
  bool no_guess = false;
};

struct Result {
  Millis time{};
  int clicks = 0;
  int bbbv = 0;  // 0, and no code, while a race or a day keeps the board secret
  int solved_bbbv = 0;
  std::string code;
  bool ranked = false;
  std::string unranked;
  bool saved = true;
};

struct Progress {
  Status status = Status::ready;
  int mines_left = 0;
  Millis elapsed{};
  Millis frozen{};
  std::optional<Result> result;
};

struct Game {
  std::string id;
  std::string kind;
  BoardSpec spec;
  Board board;
  std::optional<Point> start;
  Progress progress;
};

struct Change {
  Point at;
  Cell cell;
};

struct Hint {
  std::string kind;
  Point at;
  std::string text;
  std::vector<Point> because;
  std::vector<Point> given;
  std::vector<Point> wrong_flags;
  std::vector<Point> safe;
};

struct Odds {
  std::vector<std::optional<double>> of_mine;  // by cell index
  bool exact = true;
};

enum class Phase { lobby, countdown, running, finished };

constexpr auto names_of(Phase) {
  return std::to_array<std::string_view>({"lobby", "countdown", "running", "finished"});
}

struct Racer {
  Identity who;
  std::string status;
  bool connected = true;
  bool ready = false;
  int score = 0;
  double progress = 0;
  int rank = 0;  // this and the rest come with the finish
  Millis time{};
  int mines_hit = 0;
  std::optional<int> rating;
  int rating_change = 0;
};

struct Race {
  std::string code;
  Phase phase = Phase::lobby;
  std::string host;
  bool quick = false;
  BoardSpec spec;
  bool eliminates = false;
  Millis penalty{};
  Fields rules;  // the settings apart from the board, to be sent back when the board is changed
  std::vector<Racer> players;
  int spectators = 0;
  Millis phase_ends_in{};
};

struct Daily {
  struct Attempt {
    bool won = false;
    Millis time{};
    int rank = 0;
  };
  std::string day;
  BoardSpec spec;
  Millis ends_in{};
  bool can_play = false;
  std::optional<Attempt> attempt;
};

struct Leaderboard {
  struct Entry {
    int rank = 0;
    Identity who;
    Millis time{};
    int bbbv = 0;
  };
  std::vector<Entry> entries;
  bool more = false;
};

// `leaderboard` comes over HTTP, and `offline` from the client itself.
enum class Type {
  other,
  error,
  welcome,
  player,
  signed_out,
  replaced,
  kicked,
  game,
  update,
  hint,
  analysis,
  timer,
  race,
  daily,
  leaderboard,
  offline
};

constexpr auto names_of(Type) {
  return std::to_array<std::string_view>({"", "error", "welcome", "player", "signed_out", "replaced",
                                          "kicked", "game", "update", "hint", "analysis", "timer", "race",
                                          "daily"});
}

// A message has the parts that its type calls for: a hint has progress too, and a welcome may have a game.
struct Message {
  Type type = Type::other;
  bool is_reply = false;
  std::string op;    // of the request that it answers
  std::string text;  // what went wrong
  std::string code;
  std::string url;
  Millis retry{};
  std::string token;
  std::optional<Identity> player;
  std::optional<Game> game;
  std::vector<Change> changes;
  std::optional<Progress> progress;
  std::optional<Hint> hint;
  std::optional<Odds> odds;
  std::optional<Race> race;
  std::optional<Daily> daily;
  std::optional<Leaderboard> leaderboard;

  // A refusal that the same request may not get after `retry`.
  bool says_to_wait() const { return code == "rate_limited" || code == "busy"; }
};

std::string encode(const Request& request);

// These throw std::runtime_error for what is not the protocol.
Message decode(std::string_view frame);
Leaderboard decode_leaderboard(std::string_view body);

}  // namespace minewire::client
