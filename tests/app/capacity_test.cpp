#include "server/runtime/players.hpp"
#include "tests/app/world.hpp"

namespace minewire {
namespace {

using runtime::Limit;

// The limits that would take a crowd to reach through requests, tried on the parts that hold them.
class Capacity : public World {
 public:
  ~Capacity() override {
    storage.stop();
    tasks.clear();
  }

 protected:
  runtime::Async<> flush() {
    receipt = co_await saver.flush();
    ++flushes;
  }

  void commit() {
    const int before = flushes;
    tasks.spawn(flush());
    own_loop.run_until([&] { return flushes > before; });
  }

  runtime::Async<> read_for(Millis time, std::string address) {
    const auto work = [time](store::Database&) {
      const auto end = std::clock() + time.count() * CLOCKS_PER_SEC / 1000;
      while (std::clock() < end) continue;
      return true;
    };
    std::string answer = "read";
    try {
      co_await storage.read(address, work);
    } catch (const Refusal& refusal) {
      answer = name_of(refusal.code());
    }
    answers.push_back(answer);
  }

  ManualLoop own_loop;
  runtime::Tasks tasks;
  runtime::Metrics counts;
  runtime::Limits limits{own_loop, true};
  runtime::Storage storage{own_loop, limits, [this] { return database(); }, "ws://other"};
  runtime::Saver saver{own_loop, tasks, storage, limits, counts, Millis::max(), false};
  runtime::Saver::Receipt receipt;
  int flushes = 0;
  std::vector<std::string> answers;
};

TEST_F(Capacity, ANodeHoldsTwoHundredThousandPlayers) {
  runtime::Players players(own_loop, saver);
  for (int n = 1; n < 200'000; ++n) players.adopt(runtime::revive({{{std::to_string(n)}}}));
  players.create({{"last"}}, {});
  EXPECT_THROW(players.create({{"one more"}}, {}), Refusal);
}

TEST_F(Capacity, TheLatestTwentyThousandResultsWaitOutAFailure) {
  // Rounds that are there already, which cost the database least.
  database()->query("INSERT INTO rounds (id, ended_at) VALUES ('r', 0)");
  database()->query("ALTER TABLE rounds RENAME TO mislaid");
  for (int n = 0; n < 20'003; ++n) {
    saver.add_round({.id = {"r"}, .places = {{{.record = {.id = {std::to_string(n)}}}}}}, {});
  }
  commit();
  EXPECT_EQ(receipt, nullptr);
  database()->query("ALTER TABLE mislaid RENAME TO rounds");
  commit();
  ASSERT_EQ(receipt->games.size(), 20'000);
  EXPECT_EQ(receipt->games.front().text, "3");
}

TEST_F(Capacity, ReadingTheDatabaseIsChargedToItsAddress) {
  limits.spend(Limit::database_work, "greedy", 2'999);
  for (const char* address : {"greedy", "greedy", "modest"}) {
    const size_t before = answers.size();
    tasks.spawn(read_for(20ms, address));
    own_loop.run_until([&] { return answers.size() > before; });
  }
  EXPECT_THAT(answers, testing::ElementsAre("read", "rate_limited", "read"));
}

TEST_F(Capacity, AnAddressHasSixSecondsOfTheSolversAndThenHalfACore) {
  limits.spend(Limit::address_work, "school", 5'999);
  EXPECT_NO_THROW(limits.check(Limit::address_work, "school"));
  limits.spend(Limit::address_work, "school", 501);
  own_loop.advance(1001ms);
  EXPECT_THROW(limits.check(Limit::address_work, "school"), Refusal);
  own_loop.advance(1ms);
  EXPECT_NO_THROW(limits.check(Limit::address_work, "school"));
}

}  // namespace
}  // namespace minewire
