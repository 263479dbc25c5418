#include "server/store/batch.hpp"

#include "server/store/profiles.hpp"

namespace minewire::store {
namespace {

template <class T>
void prepend(std::vector<T>& items, std::vector<T>& older) {
  items.insert(items.begin(), std::make_move_iterator(older.begin()), std::make_move_iterator(older.end()));
}

// A host can start a race at any moment and on any terms, so a racer stakes their rating only by making a
// move. The first in the log is the common opening.
bool is_rated(const FinishedGame& game) {
  return game.race && game.record.log.size() > 1 && !game.record.terms.known_board && game.player.account &&
         !game.player.bot;
}

void add_finish(Database& database, const Batch::Finish& games, Receipt& receipt) {
  std::vector<std::string> rated;
  for (const FinishedGame& game : games) {
    receipt.games.push_back(game.record.id);
    if (add_finished_game(database, game) && is_rated(game)) rated.push_back(game.player.id);
  }
  if (rated.size() < 2) return;
  for (RatingChange& change : rate_players(database, rated)) receipt.ratings.push_back(std::move(change));
}

// Such a game leaves no row of its own to show that it has been counted.
void add_abandoned(Database& database, const Batch::Abandoned& game, NodeId own) {
  if (mark_abandoned(database, own, game.number) && find_identity(database, game.player)) {
    count_game(database, game.player, game.list, false);
  }
}

}  // namespace

void Batch::absorb_older(Batch older) {
  prepend(newcomers, older.newcomers);
  prepend(endings, older.endings);
  players.merge(older.players);
  rooms.merge(older.rooms);
  handovers.merge(older.handovers);
}

Receipt commit(Database& database, const Batch& batch, NodeId own, Instant now) {
  Receipt receipt;
  const int64_t written_before = database.rows_written();
  database.transact([&] {
    renew_lease(database, own);
    for (const auto& [who, token_hash] : batch.newcomers) {
      add_player(database, who, own, now);
      if (token_hash) add_token(database, who.id, *token_hash);
    }
    receipt.deleted_players = save_players(database, batch.players, own, now);
    for (const auto& ending : batch.endings) {
      if (const auto* abandoned = std::get_if<Batch::Abandoned>(&ending)) {
        add_abandoned(database, *abandoned, own);
      } else {
        add_finish(database, std::get<Batch::Finish>(ending), receipt);
      }
    }
    for (const auto& [code, room] : batch.rooms) {
      room ? save_room(database, *room, own) : remove_room(database, code, own);
    }
    for (const auto& [player, node] : batch.handovers) {
      hand_over_player(database, player, own, node);
      receipt.handed_over.push_back(player);
    }
  });
  receipt.rows_written = database.rows_written() - written_before;
  return receipt;
}

}  // namespace minewire::store
