#pragma once

#include <deque>
#include <set>

#include "server/app/metrics.hpp"
#include "server/app/options.hpp"
#include "server/app/player.hpp"
#include "server/net/workers.hpp"
#include "server/store/batch.hpp"

namespace minewire::app {

// Keeps the database off the move path. Changes gather in a batch while the one before is being written.
// A batch that fails is kept and tried again, so saving resumes by itself.
class Keeper {
 public:
  // Null if the commit failed, or has taken so long that nobody should wait for it.
  using Done = std::function<void(const store::Receipt*)>;

  // Opens and migrates the database, or throws StorageError.
  Keeper(net::Loop& loop, const store::Connect& connect, const Options& options, Metrics& metrics);

  // Saved within about half a second.
  void note(const PlayerPtr& player);
  void add_player(const Identity& who, std::optional<std::string> token_hash);
  void add_abandoned(const Player& player);
  void add_room(const std::string& code, std::optional<store::StoredRoom> room);

  // Saved by the next flush().
  void save(const Player& player);
  void add_finish(store::Batch::Finish games);
  void hand_over(Player& player, store::NodeId node);

  // Commits what has been added so far, and then calls `done`.
  void flush(Done done);

  // Called with each player whom the operator has deleted from under the server.
  void on_deleted(std::function<void(const std::string&)> forget) { forget_ = std::move(forget); }

  // Called once another node has taken over. From then on nothing is saved, and no flush() calls back.
  void on_fenced(net::Task stop) { stop_ = std::move(stop); }

  store::NodeId node() const { return node_; }
  bool in_cluster() const { return node_ != store::kLoneNode; }
  bool is_leaving(const std::string& player) const { return leaving_.contains(player); }
  bool is_saved(const std::string& finished_game) const { return !unsaved_games_.contains(finished_game); }
  const std::optional<std::string>& failure() const { return failure_; }
  size_t queued() const { return waiting_.size() + writer_.queued() + reader_.queued(); }

  // Run a job that takes the Database on a storage thread. A write is one transaction.
  template <class Job, class Then>
  void read(Job job, Then then) {
    run_on(reader_, [this, job = std::move(job)] { return job(*reading_); }, std::move(then));
  }

  template <class Job, class Then>
  void write(Job job, Then then) {
    run_on(
        writer_,
        [this, job = std::move(job)] {
          std::optional<decltype(job(*writing_))> result;
          writing_->transact([&] {
            store::renew_lease(*writing_, node_);
            result = job(*writing_);
          });
          return std::move(*result);
        },
        std::move(then));
  }

  // For use before the loop runs. The writer may be at work already, but nothing has asked to read.
  store::Database& at_start() { return *reading_; }

  // Once the loop has stopped: saves all that is left. False if that failed.
  bool close();

 private:
  template <class Job, class Then>
  void run_on(net::Workers& thread, Job job, Then then) {
    if (!stalled()) return thread.run(std::move(job), std::move(then));
    const auto error = std::make_exception_ptr(store::StorageError(*failure_));
    loop_.post(
        [error, then = std::move(then)]() mutable { then(net::Outcome<decltype(job())>{.error = error}); });
  }

  bool stalled() const { return unanswered_for_ >= patience_; }
  void tick();
  void watch_commit();
  void fail(const std::string& cause);
  void save_in_slices(size_t players);
  void take_notes(size_t most);
  void commit();
  void on_commit(net::Outcome<store::Receipt> outcome);

  net::Loop& loop_;
  Metrics& metrics_;
  std::unique_ptr<store::Database> writing_;
  std::unique_ptr<store::Database> reading_;
  store::NodeId node_ = store::kLoneNode;
  std::deque<PlayerPtr> noted_;
  store::Batch pending_;
  std::shared_ptr<store::Batch> in_flight_;
  Millis patience_;
  Millis unanswered_for_{};
  std::vector<Done> waiting_;  // for `pending_`
  std::vector<Done> waiting_in_flight_;
  int64_t abandoned_ = 0;
  std::set<std::string> unsaved_games_;
  std::set<std::string> leaving_;
  std::optional<std::string> failure_;
  bool fenced_ = false;
  net::Task stop_;
  std::function<void(const std::string&)> forget_;
  net::Workers writer_;
  net::Workers reader_;
};

}  // namespace minewire::app
