#include "server/runtime/metrics.hpp"

namespace minewire::runtime {

void Metrics::count_move(std::chrono::duration<double> took) {
  ++moves_.at(std::ranges::lower_bound(kMoveBuckets, took.count()) - kMoveBuckets.begin());
  move_seconds_ += took.count();
}

std::string Metrics::to_text(const Levels& levels) const {
  std::string text;
  std::string_view metric;
  const auto declare = [&](std::string_view name, std::string_view type, std::string_view help) {
    metric = name;
    text += fmt::format("# HELP minewire_{0} {1}\n# TYPE minewire_{0} {2}\n", name, help, type);
  };
  const auto sample = [&](auto value, std::string_view suffix = {}) {
    text += fmt::format("minewire_{}{} {}\n", metric, suffix, value);
  };

  declare("connections", "gauge", "Open WebSockets.");
  sample(levels.connections);
  declare("players", "gauge", "Players in memory, connected or not.");
  sample(levels.players);
  declare("races", "gauge", "Open race rooms.");
  sample(levels.races);
  declare("queue_length", "gauge", "Jobs waiting for a worker.");
  sample(levels.solver_queue, R"({queue="solver"})");
  sample(levels.password_queue, R"({queue="password"})");
  sample(levels.storage_queue, R"({queue="storage"})");
  declare("storage_healthy", "gauge", "1 if the last commit succeeded.");
  sample(levels.storage_healthy ? 1 : 0);
  declare("storage_commits_total", "counter", "Transactions that saved games.");
  sample(commits_);
  declare("storage_rows_total", "counter", "Rows that those transactions wrote.");
  sample(rows_written_);

  declare("refusals_total", "counter", "Requests refused, by error code.");
  for (size_t code = 0; code < refusals_.size(); ++code) {
    sample(refusals_.at(code), fmt::format(R"({{code="{}"}})", name_of(static_cast<ErrorCode>(code))));
  }

  declare("move_seconds", "histogram", "From taking up a move to queueing its reply.");
  uint64_t count = 0;
  for (size_t bucket = 0; bucket < moves_.size(); ++bucket) {
    const std::string bound =
        bucket < kMoveBuckets.size() ? fmt::format("{}", kMoveBuckets.at(bucket)) : "+Inf";
    sample(count += moves_.at(bucket), fmt::format(R"(_bucket{{le="{}"}})", bound));
  }
  sample(move_seconds_, "_sum");
  sample(count, "_count");
  return text;
}

}  // namespace minewire::runtime
