#include "server/store/batch.hpp"

#include <utility>

#include "server/store/crews.hpp"
#include "server/store/games.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/nodes.hpp"
#include "server/store/profiles.hpp"
#include "server/store/rulings.hpp"

namespace minewire::store {
namespace {

constexpr size_t kPlayersAtOnce = 200;

template <class T>
void append(std::vector<T>& items, std::vector<T> more) {
  items.insert(items.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

template <class T>
void prepend(std::vector<T>& items, std::vector<T> older) {
  std::swap(items, older);
  append(items, std::move(older));
}

// One try at a batch. A wary one stores each part under a savepoint, which is slow.
class Attempt {
 public:
  Attempt(Database& database, NodeId own, Now now, bool wary)
      : database_(database), own_(own), now_(now), wary_(wary) {}

  Receipt run(const Batch& batch) {
    const int64_t written_before = database_.rows_written();
    database_.transact([&] {
      renew_lease(database_, own_);
      store_players(batch);
      store_journal(batch);
      part([&] { add_enquiries(database_, batch.enquiries); });
      for (const Batch::Ending& ending : batch.endings) {
        part([&] { std::visit([this](const auto& what) { store(what); }, ending); });
      }
      for (const auto& room : batch.rooms) part([&] { store(room.first, room.second); });
      for (const auto& event : batch.events) part([&] { save_event(database_, event.second, own_); });
      for (const auto& game : batch.room_games) part([&] { store(game.first, game.second); });
      for (const auto& [player, node] : batch.handovers) {
        hand_over_player(database_, player, own_, node);
        receipt_.handed_over.push_back(player);
      }
      receipt_.deleted_players = take_deletions(database_, own_);
      receipt_.amendments = take_amendments(database_, own_);
    });
    receipt_.rows_written = database_.rows_written() - written_before;
    return std::move(receipt_);
  }

 private:
  template <class Work>
  void part(Work work) {
    if (!wary_) return work();
    database_.query("SAVEPOINT part");
    try {
      work();
    } catch (const Rejected& rejection) {
      receipt_.rejections.emplace_back(rejection.what());
      database_.query("ROLLBACK TO SAVEPOINT part");
    }
    database_.query("RELEASE SAVEPOINT part");
  }

  void store_players(const Batch& batch) {
    for (const Batch::Newcomer& newcomer : batch.newcomers) {
      part([&] {
        add_player(database_, newcomer.who, own_, now_.moment);
        if (newcomer.token) add_token(database_, newcomer.who.id, *newcomer.token);
      });
    }
    std::vector<const PlayerChange*> changes;
    changes.reserve(batch.players.size());
    for (const auto& [id, change] : batch.players) changes.push_back(&change);
    for (std::span rest(changes); !rest.empty();) {
      const auto some = rest.first(std::min(rest.size(), wary_ ? 1 : kPlayersAtOnce));
      part([&] { append(receipt_.lost_players, save_players(database_, some, own_, now_)); });
      rest = rest.subspan(some.size());
    }
  }

  void store_journal(const Batch& batch) {
    for (const auto& page : batch.pages) part([&] { add_page(database_, own_, page.first, page.second); });
    if (batch.first_page_needed) trim_journal(database_, own_, *batch.first_page_needed);
    for (const PlayerId& player : batch.purges) purge_journal(database_, own_, player);
  }

  void store(const Finish& game) {
    const auto standing = game.unranked ? std::nullopt : std::optional(find_standing(database_, game));
    if (!add_game(database_, game)) return;
    receipt_.games.push_back(game.record.id);
    if (standing) receipt_.standings.emplace(game.record.id, *standing);
    if (game.finding) store(game.record.id, *game.finding);
  }

  void store(const GameId& game, const Finding& finding) {
    if (finding.luck > 0) save_luck(database_, game, finding.luck);
    if (finding.signals.empty()) return;
    hold_result(database_, game, finding.signals);
    receipt_.held.push_back(game);
  }

  void store(const FinishedRound& round) {
    append(receipt_.ratings, add_round(database_, round));
    for (const FinishedRound::Place& place : round.places) receipt_.games.push_back(place.finish.record.id);
  }

  void store(const FinishedTogether& game) {
    add_joint_game(database_, game);
    receipt_.games.push_back(game.finish.record.id);
  }

  void store(const RoomCode& room, const Batch::RoomGame& game) {
    HeldGamesUpdate update;
    if (game.games) update.set_games(holder_of(room), *game.games, now_);
    for (const auto& [place, moves] : game.stretches) {
      update.add_stretch(holder_of(room), {place.first, place.second, moves});
    }
    update.run(database_);
  }

  // Such a game leaves no row of its own to show that it has been counted.
  void store(const Batch::Abandoned& game) {
    if (mark_abandoned(database_, own_, game.number) && find_identity(database_, game.player)) {
      count_game(database_, game.player, game.list, false);
    }
  }

  void store(const RoomCode& code, const std::optional<StoredRoom>& room) {
    if (!room) return remove_room(database_, code, own_);
    save_room(database_, *room, own_);
  }

  Database& database_;
  NodeId own_;
  Now now_;
  bool wary_;
  Receipt receipt_;
};

}  // namespace

bool Batch::empty() const {
  return newcomers.empty() && players.empty() && pages.empty() && !first_page_needed && purges.empty() &&
         endings.empty() && enquiries.empty() && rooms.empty() && room_games.empty() && events.empty() &&
         handovers.empty();
}

void Batch::add(PlayerChange change) {
  PlayerChange& held = players[change.who.id];
  prepend(change.stretches, std::move(held.stretches));
  if (change.games) {
    std::erase_if(change.stretches, [&](const Stretch& stretch) {
      return std::ranges::none_of(*change.games,
                                  [&](const HeldGame& game) { return game.record.id == stretch.game; });
    });
  } else {
    change.games = std::move(held.games);
  }
  held = std::move(change);
}

void Batch::add(EventChange change) {
  EventChange& held = events[change.head.id];
  held.absorb_newer(std::move(change));
}

void Batch::absorb_older(Batch older) {
  prepend(newcomers, std::move(older.newcomers));
  prepend(endings, std::move(older.endings));
  prepend(enquiries, std::move(older.enquiries));
  prepend(purges, std::move(older.purges));
  for (auto& [id, newer] : std::exchange(players, std::move(older.players))) add(std::move(newer));
  for (auto& [id, newer] : std::exchange(events, std::move(older.events))) add(std::move(newer));
  rooms.merge(older.rooms);
  for (auto& [room, game] : older.room_games) {
    RoomGame& newer = room_games[room];
    if (!newer.games) newer.games = std::move(game.games);
    newer.stretches.merge(game.stretches);
  }
  handovers.merge(older.handovers);
  pages.merge(older.pages);
  first_page_needed = std::max(first_page_needed, older.first_page_needed);
  // So that pages do not pile up for as long as the database is away.
  if (first_page_needed) pages.erase(pages.begin(), pages.lower_bound(*first_page_needed));
}

Receipt commit(Database& database, const Batch& batch, NodeId own, Now now) {
  try {
    return Attempt(database, own, now, false).run(batch);
  } catch (const Rejected&) {
    return Attempt(database, own, now, true).run(batch);
  }
}

}  // namespace minewire::store
