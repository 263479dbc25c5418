#pragma once

#include "server/store/players.hpp"
#include "server/table/player_games.hpp"

namespace minewire::runtime {

// Remembers how much of one player's games has been handed to the database, and so finds what is new. Nothing
// that changes a game has to say how.
class SavedGames {
 public:
  struct News {
    std::optional<std::vector<store::HeldGame>> games;  // if more than their moves has changed
    std::vector<store::Stretch> stretches;
    size_t bytes = 0;  // that this adds to the database, roughly
  };

  SavedGames() = default;

  // For a player who has just been read from the database.
  explicit SavedGames(const std::vector<store::HeldGame>& stored);

  // A few new moves go on the journal's `page`. Many, or with `fold` all that only the journal has, become
  // stretches.
  News take_news(const PlayerId& player, const PlayerGames& games, bool fold, std::string& page);

  // Has the headers saved again, though they have not changed.
  void mark_stale() { stale_ = true; }

 private:
  // All of a header that can change.
  struct Stamp {
    GameId game;
    int aside = 0;
    bool laid = false;
    Status status{};
    std::optional<Unranked> spoiled_by;
    std::optional<Instant> running_since;

    static Stamp of(const GameRecord& record, int aside);
    bool operator==(const Stamp&) const = default;
  };
  struct Saved {
    Stamp stamp;
    size_t written = 0;  // bytes of the log, in the journal or in stretches
    size_t folded = 0;   // in stretches
  };

  void restamp(const PlayerGames& games, News& news);

  std::vector<Saved> saved_;
  size_t raced_ = 0;  // bytes of the log of a game that waits for its round
  bool stale_ = false;
};

GameRecord without_moves(const GameRecord& game);

// Roughly what a game's row takes, with its indexes but without its moves.
size_t stored_size(const BoardSpec& spec);

}  // namespace minewire::runtime
