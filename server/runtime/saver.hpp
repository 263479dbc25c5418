#pragma once

#include <deque>
#include <set>
#include <unordered_set>

#include "server/runtime/journal_pages.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/storage.hpp"

namespace minewire::runtime {

// Keeps the database off the move path. Changes gather in a batch while the one before is being written.
// A batch that fails is kept and tried again, so saving resumes by itself.
class Saver {
 public:
  // Null if the commit failed, or has taken longer than `patience`.
  using Receipt = std::shared_ptr<const store::Receipt>;

  Saver(net::Loop& loop, Tasks& tasks, Storage& storage, Limits& limits, Metrics& metrics, Millis patience,
        bool judges);

  // Whatever has changed about the player's games is saved within about half a second. The Router notes the
  // player of every request.
  void note(const PlayerPtr& player);
  // The same, for a change to the player, or to the calendar by which their games' clocks are stored.
  void note_all_of(const PlayerPtr& player);

  // These go into the next batch.
  void save(const PlayerPtr& player) { collect(player, false); }
  void add_player(const Identity& who, std::optional<store::TokenHash> token);
  void add_room(const RoomCode& code, std::optional<store::StoredRoom> room);
  void add_event(EventChange change) { pending_.add(std::move(change)); }
  void add_round(FinishedRound round, const std::vector<TablePtr>& tables);
  void add_enquiry(const fair_play::Enquiry& enquiry, const std::string& address);
  store::Batch::RoomGame& room_game(const RoomCode& code) { return pending_.room_games[code]; }
  void add_joint_game(FinishedTogether game, const TablePtr& table);
  void hand_over(const PlayerPtr& player, store::NodeId node);
  void purge(const PlayerId& deleted);

  // Commits what has been added so far.
  Async<Receipt> flush();

  // Stores the result of a game that is saved with its player, and tells the table how that went.
  Async<> store_result(PlayerPtr player, TablePtr table);
  // After a flush, tells a table whether its result is stored. If not, it is told again once it is.
  void report_to(Table& table) const;

  // Whether the database has all that was collected of a player, so that they could be read back from it.
  bool is_stored(const PlayerId& player) const;
  bool is_leaving(const PlayerId& player) const { return leaving_.contains(player); }
  const std::optional<std::string>& failure() const { return failure_; }
  size_t queued() const { return waiting_.size(); }

  // Once the loop has stopped: saves all that is left. False if that failed.
  bool close();

  Topic<const store::Amendment&> amended;

  Topic<const PlayerId&> deleted;  // by the operator, or on another node
  Topic<const PlayerId&> lost;     // a player whom the database does not give to this node
  Topic<> fenced;                  // another node has taken over: nothing more is saved, and no flush() ends

 private:
  using Waiter = std::function<void(const Receipt&)>;

  Async<> keep_saving();
  void watch_commit();
  void collect(const PlayerPtr& player, bool fold);
  void collect_noted(size_t most);
  bool fold_due(size_t most);
  store::Batch take_batch();
  Async<> commit_while_awaited();
  store::Receipt judge_and_commit(store::Database& database, store::Batch& batch, Now now) const;
  void accept(const store::Receipt& receipt);
  void fail(const std::string& cause);

  net::Loop& loop_;
  Tasks& tasks_;
  Storage& storage_;
  Limits& limits_;
  Metrics& metrics_;
  Millis patience_;
  bool judges_;

  std::deque<PlayerPtr> noted_;
  store::Batch pending_;
  JournalPages journal_;
  int64_t abandoned_ = 0;

  std::optional<store::Batch> in_flight_;  // the writer's, until it is done
  std::unordered_set<PlayerId> players_in_flight_;
  Millis unanswered_for_{};
  std::vector<Waiter> waiting_;  // for `pending_`
  std::vector<Waiter> waiting_in_flight_;
  bool committing_ = false;

  std::unordered_map<GameId, std::weak_ptr<Table>> unsaved_;
  std::set<PlayerId> leaving_;
  std::optional<std::string> failure_;
  bool is_fenced_ = false;
};

}  // namespace minewire::runtime
