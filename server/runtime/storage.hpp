#pragma once

#include "server/runtime/shared_workers.hpp"
#include "server/store/nodes.hpp"

namespace minewire::runtime {

// The database, kept off the loop: one connection and thread for reading, and one for writing.
class Storage {
 public:
  // Opens and migrates the database, or throws StorageError. Only a node of a cluster has a URL.
  Storage(net::Loop& loop, Limits& limits, const store::Connect& connect,
          const std::optional<std::string>& node_url);

  // These run a job that takes the Database, and give what it returns. Both threads are shared fairly by
  // address; the server's own work gives its name for one.
  template <class Job>
  Async<std::invoke_result_t<Job, store::Database&>> read(std::string address, Job job) {
    check_answers();
    const Payer payer{std::move(address)};
    const auto task = [&] { return job(*reading_); };
    co_return co_await reader_.run(payer, task);
  }

  // As one transaction.
  template <class Job>
  Async<std::invoke_result_t<Job, store::Database&>> write(std::string address, Job job) {
    check_answers();
    Returned<std::invoke_result_t<Job, store::Database&>> result;
    const std::function<void(store::Database&)> transaction = [&](store::Database& database) {
      database.transact([&] {
        store::renew_lease(database, node_);
        if constexpr (std::is_void_v<decltype(job(database))>) {
          job(database);
        } else {
          result.return_value(job(database));
        }
      });
    };
    co_await on_writer(address, transaction);
    co_return result.take();
  }

  // For a job that makes its own transactions.
  Async<> on_writer(std::string address, const std::function<void(store::Database&)>& job);

  // While the database does not answer, nobody is made to wait for it.
  void set_silent(bool silent) { silent_ = silent; }

  store::NodeId node() const { return node_; }
  bool in_cluster() const { return node_ != store::kLoneNode; }
  size_t queued() const { return writer_.queued() + reader_.queued(); }

  // For use before the loop runs.
  store::Database& at_start() { return *reading_; }

  // Once the loop has stopped: ends the threads, and gives the connection for the last save.
  store::Database& stop();

 private:
  void check_answers() const;

  std::unique_ptr<store::Database> writing_;
  std::unique_ptr<store::Database> reading_;
  store::NodeId node_ = store::kLoneNode;
  bool silent_ = false;
  SharedWorkers writer_;
  SharedWorkers reader_;
};

}  // namespace minewire::runtime
