#include "server/runtime/storage.hpp"

#include "server/store/schema.hpp"

namespace minewire::runtime {

Storage::Storage(net::Loop& loop, Limits& limits, const store::Connect& connect,
                 const std::optional<std::string>& node_url)
    : writing_(connect()),
      writer_(loop, limits, {}, 1, Workers::Priority::normal),
      reader_(loop, limits, {.address = Limit::database_work}, 1, Workers::Priority::normal) {
  store::migrate(*writing_);
  reading_ = connect();
  writing_->transact([&] { node_ = store::join_nodes(*writing_, node_url); });
}

Async<> Storage::on_writer(std::string address, const std::function<void(store::Database&)>& job) {
  const net::Task task = [&] { job(*writing_); };
  const Payer payer{std::move(address)};
  co_await writer_.run_in_turn(payer, task);
}

store::Database& Storage::stop() {
  reader_.stop();
  writer_.stop();
  return *writing_;
}

void Storage::check_answers() const {
  if (silent_) throw store::StorageError("the database does not answer");
}

}  // namespace minewire::runtime
