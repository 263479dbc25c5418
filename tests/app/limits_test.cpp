#include "server/app/races.hpp"
#include "server/net/address.hpp"
#include "server/net/lane.hpp"
#include "tests/app/world.hpp"

namespace minewire {
namespace {

class Limited : public World {
 protected:
  Limited() : World({.rate_limits = true}) {}

  // How many times `attempt` succeeds, with the clock standing still, before it is rate_limited.
  template <class Attempt>
  int count_allowed(Attempt attempt) {
    for (int count = 0; count < 1000; ++count) {
      const json reply = attempt();
      if (reply.value("code", "") != "rate_limited") continue;
      loop.advance(Millis(reply["retry_ms"].get<int>()));
      EXPECT_NE(attempt().value("code", ""), "rate_limited");
      return count;
    }
    return -1;
  }

  Client& ada = player();
};

TEST_F(Limited, MovesPastTheRateAreDelayedAndNeverRefused) {
  ada.ask("new_game");
  loop.advance(1s);
  const json cell{{"x", 0}, {"y", 0}};
  for (int move = 0; move < 200; ++move) ada.ask("flag", cell);
  for (int move = 0; move < 3; ++move) {
    ada.post("flag", cell);
    loop.advance(9ms);
    EXPECT_FALSE(ada.ready());
    loop.advance(1ms);
    ASSERT_TRUE(ada.ready());
    EXPECT_EQ(ada.await_reply()["type"], "update");
  }
}

TEST_F(Limited, CostlyRequestsHaveRatesThatAReloadDoesNotReset) {
  Client* client = &ada;
  for (const auto& [op, burst] : {std::pair{"new_game", 30}, {"hint", 80}, {"state", 100}, {"rename", 30}}) {
    const auto attempt = [&, name = op] {
      client = &reload(*client);
      return client->request(name, {{"name", "Ada"}});
    };
    EXPECT_EQ(count_allowed(attempt), burst) << op;
  }
}

TEST_F(Limited, AnAddressHasRoomForAClassroomAndNoMore) {
  EXPECT_EQ(count_allowed([&] { return connect("school").request("hello", {{"protocol", 1}}); }), 200);
  EXPECT_EQ(count_allowed([&] { return player().request("race_create"); }), 60);
  EXPECT_EQ(count_allowed([&] { return get("/api/races"); }), 300);
  EXPECT_EQ(
      count_allowed([&] { return connect("afar").request("hello", {{"protocol", 1}, {"token", "?"}}); }),
      300);
  EXPECT_EQ(count_allowed([&, n = 0]() mutable {
              return player().request("sign_in",
                                      {{"username", fmt::format("nobody{}", ++n)}, {"password", "x"}});
            }),
            60);
}

TEST_F(Limited, GuessesAtOneAccountAreLimitedFromEverywhere) {
  EXPECT_EQ(count_allowed([&, n = 0]() mutable {
              ++n;
              return player({}, std::to_string(n))
                  .request("sign_in", {{"username", n % 2 ? "ada" : "ADA"}, {"password", "x"}});
            }),
            10);
}

TEST_F(Limited, SolverTimeIsChargedToThePlayer) {
  // No such board exists, so each search runs to its limit.
  const json hopeless{{"width", 2}, {"height", 40}, {"mines", 3}, {"no_guess", true}, {"seed", 1}};
  while (ada.refusal("new_game", hopeless) == "no_board_found") continue;
  EXPECT_THAT(ada.frames.back()["message"], testing::HasSubstr("hard boards"));
  EXPECT_EQ(ada.refusal("new_game"), "accepted");
  EXPECT_EQ(player({}, "elsewhere").refusal("new_game", {{"no_guess", true}, {"seed", 1}}), "accepted");
}

// With one worker, jobs run in the order in which they reach it.
class SolverLines : public testing::Test {
 protected:
  void add(char name, const std::string& address, const std::string& player = {}) {
    solvers.run(
        {address, player}, [name] { return name; },
        [this](const net::Outcome<char>& outcome) { done += outcome.value.value_or('-'); });
  }

  std::string await(size_t jobs) {
    loop.run_until([&] { return done.size() == jobs; });
    return done;
  }

  ManualLoop loop{Instant(1h)};
  app::Limits limits{true};
  app::Solvers solvers{loop, limits, 1};
  std::string done;
};

TEST_F(SolverLines, OneAddressKeepsAnotherWaitingForTwoJobsAtMost) {
  for (const char name : std::string_view("abcde")) add(name, "greedy");
  add('X', "modest");
  EXPECT_EQ(await(6), "abXcde");
}

TEST_F(SolverLines, JobsThatWaitAreRefusedOnceTheirPayersTimeHasGone) {
  for (const char name : std::string_view("abcd")) add(name, "school", "ada");
  add('X', "school", "ben");
  limits.spend(app::Limit::player_work, "ada", loop.now(), 3'000);
  EXPECT_EQ(await(5), "ab--X");
}

TEST_F(SolverLines, AFullLineRefusesOnlyJobsThatWouldHaveToJoinIt) {
  for (int job = 0; job < 2 + 256; ++job) add('a', "greedy");
  EXPECT_THROW(add('b', "greedy"), Refusal);
  add('X', "modest");
  EXPECT_EQ(await(259), "aaX" + std::string(256, 'a'));
  EXPECT_EQ(solvers.queued(), 0);
}

TEST_F(Limited, AConnectionThatNeverSaysHelloIsClosed) {
  Client& stranger = connect();
  loop.advance(29s);
  stranger.ask("ping");
  EXPECT_FALSE(stranger.closed);
  loop.advance(6s);
  EXPECT_EQ(stranger.closed, net::CloseStatus::policy);
  EXPECT_FALSE(ada.closed);
}

TEST_F(World, TheNumberOfRoomsIsCapped) {
  for (size_t room = 0; room < app::Races::kMaxRooms; ++room) player().ask("race_create");
  EXPECT_EQ(player().refusal("race_create"), "busy");
}

TEST(Workers, AFullQueueAnswersBusy) {
  ManualLoop loop({});
  net::Workers workers(loop, 0, 1, net::Workers::Priority::normal);
  std::vector<ErrorCode> refusals;
  for (int job = 0; job < 2; ++job) {
    workers.run([] { return 1; },
                [&](net::Outcome<int> outcome) {
                  try {
                    outcome.take();
                  } catch (const Refusal& refusal) {
                    refusals.push_back(refusal.code());
                  }
                });
  }
  loop.advance(0ms);
  EXPECT_EQ(refusals, std::vector{ErrorCode::busy});
}

TEST(Lane, GivesWayAfterEachLongTaskAndKeepsItsOrder) {
  ManualLoop loop({});
  net::Lane greedy;
  net::Lane modest;
  std::string order;
  for (const char name : {'a', 'b', 'c'}) {
    greedy.run(loop, [&, name] {
      const auto end = std::chrono::steady_clock::now() + 1ms;
      while (std::chrono::steady_clock::now() < end) continue;
      order += name;
      loop.post([&] { order += '-'; });
    });
  }
  modest.run(loop, [&] { order += 'M'; });
  loop.advance(10ms);
  greedy.run(loop, [&] { order += 'd'; });
  EXPECT_EQ(order, "aM-b-c-d");
}

TEST(Address, IsTheNearestThatIsNotATrustedProxy) {
  const std::vector trusted{*net::Subnet::parse("10.0.0.0/9"), *net::Subnet::parse("fd00::/8")};
  const auto client = [&](const char* peer, const char* forwarded) {
    return net::client_address(*net::Address::parse(peer), forwarded, trusted).key();
  };
  EXPECT_EQ(client("10.128.0.1", "192.0.2.1"), "10.128.0.1");
  EXPECT_EQ(client("::ffff:10.127.0.1", "192.0.2.9, 192.0.2.1, 10.0.0.2"), "192.0.2.1");
  EXPECT_EQ(client("fd12::1", "2001:db8:0:7:1:2:3:4"), "2001:db8:0:7::/64");
  EXPECT_EQ(client("10.0.0.1", "unknown"), "10.0.0.1");
  for (const char* bad : {"", "10.0.0.0/", "10.0.0.0/33", "10.0.0/8", "::/129", "::/-1"}) {
    EXPECT_FALSE(net::Subnet::parse(bad)) << bad;
  }
}

}  // namespace
}  // namespace minewire
