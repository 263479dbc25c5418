#include "server/features/rooms/directory.hpp"
#include "server/net/address.hpp"
#include "server/net/lane.hpp"
#include "tests/app/limited.hpp"

namespace minewire {
namespace {

TEST_F(Limited, MovesPastTheRateAreDelayedAndNeverRefused) {
  ada.ask("new_game");
  loop.advance(1s);
  const Json cell{{"x", 0}, {"y", 0}};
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
  std::vector<Client*> pupils(40);
  for (Client*& pupil : pupils) pupil = &player();
  EXPECT_EQ(count_allowed([&, n = 0]() mutable { return pupils[++n % 40]->request("race_create"); }), 200);
  EXPECT_EQ(count_allowed([&] { return get("/api/races"); }), 300);
  EXPECT_EQ(
      count_allowed([&] { return connect("afar").request("hello", {{"protocol", 1}, {"token", "?"}}); }),
      300);
  EXPECT_EQ(count_allowed([&, n = 0]() mutable {
              ++n;
              return pupils[n % 40]->request("sign_in",
                                             {{"username", fmt::format("nobody{}", n)}, {"password", "x"}});
            }),
            120);
}

TEST_F(Limited, AGuesserIsStoppedAndTheOwnerIsNot) {
  const Json right{{"username", "Ada"}, {"password", "correct horse"}};
  ada.ask("sign_up", right);
  Client& guesser = player();  // at the owner's own address
  for (int guess = 0; guess < 10; ++guess) {
    EXPECT_EQ(guesser.refusal("sign_in", {{"username", guess % 2 ? "ada" : "ADA"}, {"password", "x"}}),
              "bad_credentials");
  }
  EXPECT_EQ(guesser.refusal("sign_in", right), "rate_limited");
  EXPECT_EQ(
      ada.refusal("change_password", {{"password", "correct horse"}, {"new_password", "correct horse"}}),
      "accepted");
  EXPECT_EQ(player({}, "library").refusal("sign_in", right), "accepted");
}

TEST_F(Limited, GuessingFromManyAddressesIsSlowButSparesWhereTheOwnerHasBeen) {
  const Json right{{"username", "Ada"}, {"password", "correct horse"}};
  ada.ask("sign_up", right);
  EXPECT_EQ(
      count_allowed([&, n = 0]() mutable {
        return player({}, std::to_string(++n)).request("sign_in", {{"username", "ada"}, {"password", "x"}});
      }),
      30);
  EXPECT_EQ(player({}, "library").request("sign_in", right)["retry_ms"], 30'000);
  EXPECT_EQ(player().refusal("sign_in", right), "accepted");
}

TEST_F(Limited, AClassOpensAndLeavesRoomsAndThenSignsUpAtOnce) {
  std::vector<Client*> pupils(36);
  for (Client*& pupil : pupils) {
    pupil = &player();
    for (const char* op :
         {"race_create", "race_leave", "race_create", "race_leave", "race_create", "race_leave"}) {
      pupil->ask(op);
    }
  }
  for (Client* pupil : pupils) {
    pupil->post("sign_up", {{"username", pupil->id}, {"password", "correct horse"}});
  }
  for (Client* pupil : pupils) EXPECT_EQ(pupil->await_reply()["type"], "player");
}

TEST_F(Limited, AnAddressHasItsShareOfRoomsAndItsEmptyOnesGiveWay) {
  const Json first = ada.ask("race_create")["race"];
  for (size_t room = 1; room < features::Directory::kMaxRoomsPerAddress; ++room) player().ask("race_create");
  Client& late = player();
  EXPECT_EQ(late.refusal("race_create"), "rate_limited");
  EXPECT_EQ(player({}, "elsewhere").refusal("race_create"), "accepted");
  ada.disconnect();
  loop.advance(60s);
  EXPECT_EQ(late.refusal("race_create"), "accepted");
  EXPECT_EQ(late.refusal("race_join", {{"race", first}}), "no_such_race");
}

TEST_F(Limited, AnAddressStoresABurstAndThenATrickle) {
  const Json board = largest_board();
  const auto lose_one = [&](Client& client) {
    const bool started = client.refusal("new_game", board) == "accepted";
    if (started) client.reveal({0, 0});
    return started;
  };
  int games = 0;
  for (Client* client = &ada; lose_one(*client); client->frames.clear()) {
    if (++games % 25 == 0) client = &player();
  }
  // Each is stored as a finished game, and for a while as its player's current one.
  EXPECT_NEAR(games * 2 * 8'630, 6 << 20, 20'000);
  EXPECT_EQ(ada.refusal("race_quick"), "rate_limited");
  EXPECT_EQ(player({}, "elsewhere").refusal("new_game"), "accepted");

  loop.advance(2s);
  for (games = 0; lose_one(player());) ++games;
  EXPECT_NEAR(games * 2 * 8'630, 2 * 40'000, 20'000);
}

TEST_F(Limited, TakingUpALongGameIsPaidForAtOnceAndOnlyALongGameStops) {
  const Json game = ada.ask("new_game", {{"layout", {"*.*."}}})["game"];
  ada.reveal({1, 0});
  ada.reveal({0, 0});
  // Far quicker than playing them.
  MoveLog log;
  log.append({0ms, {Action::reveal, {1, 0}}});
  for (int move = 0; move < 200'000; ++move) log.append({0ms, {Action::chord, {1, 0}}});
  log.append({0ms, {Action::reveal, {0, 0}}});
  database()->query("UPDATE games SET moves = $1", {store::Blob{log.bytes()}});

  Client& classmate = player();
  classmate.ask("new_game");
  constexpr int64_t kGameBytes = 600'000;
  int64_t bytes_left = 6 << 20;
  while (true) {
    const Json reply = ada.request("practice", {{"game", game}, {"moves", 200'001}});
    if (reply["type"] == "game") {
      bytes_left -= kGameBytes;
    } else if (reply["message"].get<std::string>().starts_with("too many large games")) {
      break;
    } else {
      // A slow machine meets the limit on work first. Waiting that out earns some bytes too.
      const Millis wait(reply.at("retry_ms").get<int>());
      loop.leap(wait);
      bytes_left += 40 * wait.count();
    }
  }
  EXPECT_LT(bytes_left, 20'000) << "all is spent, on moves or on the rows that hold them";
  EXPECT_GT(bytes_left, -kGameBytes);
  EXPECT_EQ(ada.refusal("reveal", {{"x", 0}, {"y", 0}}), "rate_limited");
  EXPECT_EQ(classmate.refusal("reveal", {{"x", 0}, {"y", 0}}), "accepted");
}

TEST_F(Limited, ARacersMovesAreChargedToTheRacerAndNotToTheHost) {
  const Json room = ada.ask("race_create", {{"level", "expert"}, {"countdown_ms", 0}})["race"];
  Client& stranger = player({}, "afar");
  stranger.ask("race_join", {{"race", room}});
  ada.ask("race_start");
  loop.advance(0ms);
  for (int move = 0; move < 2'000; ++move) {
    stranger.ask("flag", {{"x", 0}, {"y", 0}});
    loop.leap(10ms);
  }
  store_nearly_all("afar");
  EXPECT_EQ(stranger.refusal("flag", {{"x", 0}, {"y", 0}}), "accepted");
  loop.fire_overdue();
  EXPECT_EQ(stranger.refusal("flag", {{"x", 0}, {"y", 0}}), "rate_limited");
  EXPECT_EQ(player().refusal("new_game"), "accepted");
}

TEST_F(Limited, RestartingTheLargestRaceIsChargedByItsSize) {
  const Json room = ada.ask("race_create", {{"width", 255},
                                            {"height", 255},
                                            {"mines", 30'000},
                                            {"no_guess", false},
                                            {"countdown_ms", 30'000},
                                            {"max_players", 100}})["race"];
  std::vector<Client*> racers(99);
  for (Client*& racer : racers) racer = &player();
  // A countdown that everyone leaves is over at once, and has cost its host all the same.
  int rounds = 0;
  for (Json code = room; rounds < 20; ++rounds) {
    for (Client* racer : racers) racer->tell("race_join", {{"race", code}});
    if (ada.refusal("race_start") == "rate_limited") break;
    Json settings = ada.ask("race_leave")["settings"];
    for (Client* racer : racers) racer->tell("race_leave");
    settings.erase("level");
    code = ada.ask("race_create", settings)["race"];
  }
  EXPECT_EQ(rounds, 8);
}

TEST_F(Limited, SolverTimeIsChargedToThePlayer) {
  // No such board exists, so each search runs to its limit.
  const Json hopeless{{"width", 2}, {"height", 40}, {"mines", 3}, {"no_guess", true}, {"seed", 1}};
  while (ada.refusal("new_game", hopeless) == "no_board_found") continue;
  EXPECT_THAT(ada.frames.back()["message"], testing::HasSubstr("hard boards"));
  EXPECT_EQ(ada.refusal("new_game"), "accepted");
  EXPECT_EQ(player({}, "elsewhere").refusal("new_game", {{"no_guess", true}, {"seed", 1}}), "accepted");
}

// With one worker, jobs run in the order in which they reach it.
class SharedWorkers : public testing::Test {
 public:
  ~SharedWorkers() override { workers.stop(); }

 protected:
  runtime::Async<> run(char name, runtime::Payer payer) {
    const auto job = [name] { return name; };
    char result = 0;
    try {
      result = co_await workers.run(payer, job);
    } catch (const Refusal&) {
      result = '-';
    }
    done += result;
  }

  void add(char name, const std::string& address, const std::string& player = {}) {
    tasks.spawn(run(name, {address, {player}}));
  }

  std::string await(size_t jobs) {
    loop.run_until([&] { return done.size() == jobs; });
    return done;
  }

  ManualLoop loop;
  runtime::Limits limits{loop, true};
  runtime::SharedWorkers workers{loop,
                                 limits,
                                 {runtime::Limit::address_work, runtime::Limit::player_work},
                                 1,
                                 runtime::Workers::Priority::normal};
  runtime::Tasks tasks;
  std::string done;
};

TEST_F(SharedWorkers, OneAddressKeepsAnotherWaitingForTwoJobsAtMost) {
  for (const char name : std::string_view("abcde")) add(name, "greedy");
  add('X', "modest");
  EXPECT_EQ(await(6), "abXcde");
}

TEST_F(SharedWorkers, JobsThatWaitAreRefusedOnceTheirPayersTimeHasGone) {
  for (const char name : std::string_view("abcd")) add(name, "school", "ada");
  add('X', "school", "ben");
  limits.spend(runtime::Limit::player_work, "ada", 3'000);
  EXPECT_THAT(await(5), testing::MatchesRegex("a(b-|-b)-X|a--bX|a--Xb"));
}

TEST_F(SharedWorkers, AFullLineRefusesOnlyJobsThatWouldHaveToJoinIt) {
  for (int job = 0; job < 2 + 1'000; ++job) add('a', "greedy");
  add('b', "greedy");
  add('X', "modest");
  EXPECT_EQ(await(1'004), "-aaX" + std::string(1'000, 'a'));
  EXPECT_EQ(workers.queued(), 0);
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
  Client& first = player();
  first.ask("race_create");
  for (size_t room = 1; room < features::Directory::kMaxRooms; ++room) player().ask("race_create");
  EXPECT_EQ(player().refusal("race_create"), "busy");
  first.disconnect();
  loop.advance(60s);
  EXPECT_EQ(player().refusal("race_create"), "accepted");
}

runtime::Async<> note_refusal(runtime::Workers& workers, std::vector<ErrorCode>& refusals) {
  const net::Task job = [] {};
  try {
    co_await workers.run(job);
  } catch (const Refusal& refusal) {
    refusals.push_back(refusal.code());
  }
}

TEST(Workers, AFullQueueAnswersBusy) {
  ManualLoop loop;
  runtime::Workers workers(loop, 0, 1, runtime::Workers::Priority::normal);
  runtime::Tasks tasks;
  std::vector<ErrorCode> refusals;
  for (int job = 0; job < 2; ++job) tasks.spawn(note_refusal(workers, refusals));
  EXPECT_EQ(refusals, std::vector{ErrorCode::busy});
}

TEST(Lane, GivesWayAfterEachLongTaskAndKeepsItsOrder) {
  ManualLoop loop;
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
