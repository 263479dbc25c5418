#include "tests/bench/timing.hpp"

#include <algorithm>
#include <cstdio>
#include <random>

#include <fmt/core.h>

namespace minewire::bench {

using namespace std::chrono_literals;

void begin_measuring() {
  fmt::print("measuring\n");
  std::fflush(stdout);
}

void report(std::vector<double> latencies, Milliseconds took, std::string_view figures) {
  std::ranges::sort(latencies);
  const auto percentile = [&](size_t percent) {
    return latencies.at((latencies.size() - 1) * percent / 100);
  };
  fmt::print(R"({{{},"ms":{},"p50":{},"p99":{},"worst":{}}})"
             "\n",
             figures, took.count(), percentile(50), percentile(99), percentile(100));
  std::fflush(stdout);
  std::getchar();
}

void poll_until(Crowd& crowd, const std::function<bool()>& done) {
  for (const auto deadline = Clock::now() + 60s; !done(); crowd.poll(deadline)) {
    if (Clock::now() >= deadline) throw std::runtime_error("the server has stopped answering");
  }
}

void keep_pace(Crowd& crowd, int clients, int per_second, const std::function<bool()>& goes_on,
               const std::function<void(int client)>& act) {
  const Clock::duration period = Clock::duration(1s) / per_second;
  std::mt19937_64 random(clients);
  std::vector<std::pair<Clock::duration, int>> turns(clients);
  for (int client = 0; client < clients; ++client) {
    turns[client] = {Clock::duration(random() % period.count()), client};
  }
  std::ranges::sort(turns);
  for (Clock::time_point lap = Clock::now(); goes_on(); lap += period) {
    for (const auto& [offset, client] : turns) {
      do {
        crowd.poll(lap + offset);
      } while (Clock::now() < lap + offset);
      act(client);
    }
  }
}

std::string_view text_field(std::string_view message, std::string_view name) {
  const std::string opening = fmt::format(R"("{}":")", name);
  message.remove_prefix(message.find(opening) + opening.size());
  return message.substr(0, message.find('"'));
}

}  // namespace minewire::bench
