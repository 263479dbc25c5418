#pragma once

#include "server/game/record.hpp"
#include "server/game/statistics.hpp"

namespace minewire {

// What the end of a game gives away.
struct Disclosure {
  Statistics statistics;
  std::optional<std::string> code;
  std::vector<std::string> layout;
  std::optional<Grade> grade;
};

struct Result {
  Status status = Status::lost;
  Millis time{};
  int clicks = 0;
  std::optional<Disclosure> disclosure;  // none while the game is sealed
};

// One player's game: the rules, the clock and the log. A call that is refused changes nothing.
class Game {
 public:
  // Later moves are played but not kept, which bounds a game's memory.
  static constexpr int kMaxLoggedMoves = 250'000;

  // Others still play a sealed game's board, so even its end shows no mines.
  enum class Seal : bool { open, sealed };

  Game(GameId id, const Terms& terms, Seal seal = Seal::open);

  // Carries on from a stored game.
  explicit Game(GameRecord record, Seal seal = Seal::open);

  // The same position as another player's game, which is far cheaper than playing its flood again.
  Game copy_for(GameId id, bool bot) const;

  // What has been played so far was not the player's doing.
  void mark_head_start();

  void lay(std::shared_ptr<const Layout> layout, std::optional<BoardCode> code);

  // The start cell, if these moves open the first cell of a board that is not fixed yet. lay() comes first.
  std::optional<Point> board_needed_at(std::span<const Move> moves) const;

  void check_playable() const;

  // The cell is on the board, here and in peek().
  Changes play(Move move, Instant now, int seat = 0);

  // One after another, for as long as the game lasts, skipping cells that an earlier one has opened.
  Changes play(std::span<const Move> moves, Instant now, int seat = 0);

  bool peek(Point at);
  void pause(Instant now);
  void resume(Instant now);
  void unrank(Unranked reason);

  // The judge or a moderator keeps a finished game off the lists, or lets it on.
  void rule(std::optional<Unranked> reason) { record_.spoiled_by = reason; }

  // Ends an unfinished game as lost.
  void forfeit(Instant now);

  bool sealed() const { return sealed_; }
  Changes unseal();

  const GameId& id() const { return record_.id; }
  const Terms& terms() const { return record_.terms; }
  Status status() const { return record_.status; }
  bool over() const { return record_.over(); }
  int clicks() const { return clicks_; }
  Millis elapsed(Instant now) const { return record_.clock.read(now); }
  const Minefield& field() const { return field_; }
  const Board& board() const { return field_.board(); }

  // Only for a game that is over.
  Result result() const;

  // These tell of hidden cells, as the record does.
  Statistics statistics() const;

  // Holds the layout: for storage, never for a message.
  const GameRecord& record() const { return record_; }

 private:
  GameRecord record_;
  Minefield field_;
  int clicks_ = 0;
  bool sealed_;
  mutable std::optional<Statistics> final_statistics_;  // measuring the largest board takes milliseconds
};

}  // namespace minewire
