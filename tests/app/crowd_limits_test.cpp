#include "server/table/table.hpp"
#include "tests/app/events.hpp"
#include "tests/app/limited.hpp"

// The limits on chat, watching, co-op games and events.
namespace minewire {
namespace {

const Json kLine{{"text", "hi"}};

TEST_F(Limited, ChatHasARateForAPlayerAndForAnAddress) {
  ada.ask("race_create");
  EXPECT_EQ(count_allowed([&] { return ada.request("say", kLine); }), 8);

  std::vector<Client*> pupils(20);
  for (Client*& pupil : pupils) {
    pupil = &player({}, "school");
    pupil->ask("race_create");
  }
  EXPECT_EQ(count_allowed([&, n = 0]() mutable { return pupils[++n % 20]->request("say", kLine); }), 100);
}

// A room of 24 racers, whose boards spectators may watch.
class Walls : public Limited {
 protected:
  void open_room(Json settings = {}) {
    const std::string address = fmt::format("club {}", ++rooms);
    settings.update({{"watch_delay_ms", 0}, {"max_players", 24}});
    Client& host = player({}, address);
    room = host.ask("race_create", settings)["race"];
    for (int racer = 1; racer < 24; ++racer) player({}, address).tell("race_join", {{"race", room}});
    host.ask("race_ready", {{"ready", true}});
    wall = {{"players", host.column("id")}};
    host.tell("ping");
  }

  Client& spectator(const std::string& address) {
    Client& client = player({}, address);
    client.ask("race_join", {{"race", room}, {"spectate", true}});
    return client;
  }

  // Fifty watch the whole wall. Gives the last of them.
  Client& fill_share_of(const std::string& address) {
    Client* client = nullptr;
    for (int watcher = 0; watcher < 50; ++watcher) {
      client = &player({}, address);
      client->tell("race_join", {{"race", room}, {"spectate", true}});
      client->tell("race_watch", wall);
    }
    return *client;
  }

  int rooms = 0;
  Json room;
  Json wall;
};

TEST_F(Walls, CanBeAskedForOnlySoOftenAndALargeBoardCountsAsSeveral) {
  open_room();
  Client& small = spectator("school");
  EXPECT_EQ(count_allowed([&] { return small.request("race_watch", wall); }), 10);
  open_room({{"width", 100}, {"height", 100}, {"mines", 1'000}});
  Client& large = spectator("school");
  EXPECT_EQ(count_allowed([&] { return large.request("race_watch", wall); }), 2);
}

TEST_F(Walls, OneAddressWatchesOnlySoMany) {
  open_room();
  Client& fiftieth = fill_share_of("school");
  Client& last = spectator("school");
  EXPECT_EQ(last.refusal("race_watch", wall), "rate_limited");
  fiftieth.disconnect();
  EXPECT_EQ(last.refusal("race_watch", wall), "accepted");
}

TEST_F(Walls, TheServerShowsOnlySoMany) {
  Client* watcher = nullptr;
  for (int school = 0; school < 10; ++school) {
    if (school % 2 == 0) open_room();
    watcher = &fill_share_of(std::to_string(school));
  }
  Client& last = spectator("library");
  EXPECT_EQ(last.refusal("race_watch", wall), "busy");
  watcher->disconnect();
  EXPECT_EQ(last.refusal("race_watch", wall), "accepted");
}

class LimitedCoop : public Limited {
 protected:
  // The reply to the start. No opening clears such a board.
  static Json begin(Client& host) {
    host.ask("race_create", {{"mode", "coop"}, {"level", "intermediate"}, {"no_guess", false}, {"seed", 1}});
    return host.request("race_start");
  }

  // Begins a game as a new guest, who then goes away. Gives the refusal's code.
  std::string begin_at(const std::string& address) {
    Client& host = player({}, address);
    const Json reply = begin(host);
    host.disconnect();
    return reply.value("code", "accepted");
  }
};

TEST_F(LimitedCoop, UnfinishedGamesCountTowardTheirCreatorAlsoAfterARestart) {
  for (int game = 0; game < 10; ++game) {
    ASSERT_EQ(begin(ada)["type"], "race");
    ada.ask("race_leave");
  }
  restart();
  EXPECT_EQ(begin(reload(ada))["key"], "too_many_games_together");
}

TEST_F(LimitedCoop, AnAddressHasItsShareOfGamesWhichShrinksOnAFullServer) {
  for (int game = 0; game < 30; ++game) ASSERT_EQ(begin_at("school"), "accepted");
  EXPECT_EQ(begin_at("school"), "rate_limited");

  for (int game = 30; game < 250; ++game) ASSERT_EQ(begin_at(fmt::format("club {}", game / 10)), "accepted");
  EXPECT_EQ(begin_at("club 3"), "rate_limited");
  for (int game = 250; game < 500; ++game) ASSERT_EQ(begin_at(std::to_string(game / 2)), "accepted");
  EXPECT_EQ(begin_at("library"), "busy");
}

TEST_F(LimitedCoop, StartsThatOverlapDoNotPassTheShare) {
  std::vector<Client*> hosts(32);
  for (Client*& host : hosts) {
    host = &player();
    host->ask("race_create", {{"mode", "coop"}, {"level", "intermediate"}, {"seed", 1}});
  }
  for (Client* host : hosts) host->post("race_start");
  EXPECT_EQ(std::ranges::count_if(hosts, [](Client* host) { return host->await_reply()["type"] == "race"; }),
            30);
}

TEST_F(LimitedCoop, CallsToLookHaveARate) {
  begin(ada);
  EXPECT_EQ(count_allowed([&] { return ada.request("point", {{"x", 0}, {"y", 0}, {"look", true}}); }), 6);
  EXPECT_EQ(ada.refusal("point", {{"x", 1}, {"y", 0}}), "accepted");
}

TEST_F(LimitedCoop, AMoveIsChargedToItsMoverAndNotToTheHost) {
  const Json room = begin(ada)["race"];
  store_nearly_all("afar");
  EXPECT_EQ(player({}, "afar").refusal("new_game"), "accepted");
  for (int friends = 0; friends < 2; ++friends) {
    Client& mover = player({}, "afar");
    mover.tell("race_join", {{"race", room}});
    for (int move = 0; move < 150; ++move) mover.tell("chord", {{"x", 8}, {"y", 8}});
  }
  EXPECT_EQ(player({}, "afar").refusal("new_game"), "rate_limited");
  EXPECT_EQ(player().refusal("new_game"), "accepted");
}

TEST_F(LimitedCoop, AGameTakesTwoHundredPlayersInAllAndThenOnlySpectators) {
  const Json room{{"race", begin(ada)["race"]}};
  ada.tell("ping");
  Client* former = nullptr;
  for (int seat = 1; seat < 200; ++seat) {
    former = &player({}, "school");
    former->ask("race_join", room);
    former->ask("race_leave");
  }
  Client& late = player();
  EXPECT_EQ(late.request("race_join", room)["key"], "crew_full");
  EXPECT_EQ(late.refusal("race_join", {{"race", room["race"]}, {"spectate", true}}), "accepted");
  EXPECT_EQ(former->refusal("race_join", room), "accepted");
}

TEST(CoopTable, IsLostAtTheLastMoveThatItsLogTakes) {
  Game game({"g"}, {.spec = {{4, 1}, 1}, .kind = GameKind::coop});
  game.lay(std::make_shared<const Layout>(Layout({4, 1}, std::array{1})), std::nullopt);
  Table table(std::move(game), Table::Hints::refused);
  table.set_seat(0, {"ada"}, true);
  std::vector moves(249'999, Move{Action::chord, {0, 0}});
  moves.front().action = Action::reveal;
  table.play({"ada"}, moves, {});
  EXPECT_EQ(table.game().status(), Status::playing);
  table.play({"ada"}, std::span(moves).last(1), {});
  EXPECT_EQ(table.game().status(), Status::lost);
}

class LimitedEvents : public Events {
 protected:
  LimitedEvents() : Events({.rate_limits = true, .solver_threads = 1}) {}
};

TEST_F(LimitedEvents, AnAddressHasOnlySoManyAndOneThatIsNeverStartedCloses) {
  const Json cup{{"name", "Cup"}, {"format", "series"}, {"no_guess", false}};
  for (int i = 0; i < 20; ++i) {
    id = olga.ask("event_create", cup)["event"];
    loop.advance(30s);
  }
  EXPECT_EQ(ada.refusal("event_create", cup), "rate_limited");
  EXPECT_EQ(player({}, "school").refusal("event_create", cup), "accepted");
  loop.set_date(kStart + 25h);
  loop.advance(1min);
  settle();
  EXPECT_EQ(stored()["phase"], "finished");
  EXPECT_EQ(ada.refusal("event_create", cup), "accepted");
}

TEST_F(LimitedEvents, AnAddressesShareShrinksOnAFullServer) {
  const Json cup{{"name", "Cup"}, {"format", "series"}, {"no_guess", false}};
  const auto create_at = [&](const std::string& address) {
    return player({}, address).refusal("event_create", cup);
  };
  for (int event = 0; event < 500; ++event) {
    ASSERT_EQ(create_at(fmt::format("club {}", event / 5)), "accepted");
  }
  EXPECT_EQ(create_at("club 0"), "rate_limited");
  for (int event = 500; event < 1'000; ++event) ASSERT_EQ(create_at(std::to_string(event / 2)), "accepted");
  EXPECT_EQ(create_at("library"), "busy");
}

TEST_F(LimitedEvents, ACrowdsChatIsLimitedByHowManyHaveToHearIt) {
  create({{"format", "arena"}}, {});
  Clients speakers;
  for (int i = 0; i < 300; ++i) {
    speakers.push_back(&player({}, std::to_string(i)));
    speakers.back()->tell("event_join", {{"event", id}});
  }
  for (Client* speaker : speakers) speaker->tell("say", {{"text", "hello"}});
  EXPECT_EQ(heard(olga).size(), 67);  // 20,000 among 300
  EXPECT_EQ(olga.refusal("say", {{"text", "quiet"}}), "rate_limited");
  loop.advance(1s);
  EXPECT_EQ(olga.refusal("say", {{"text", "quiet"}}), "accepted");
}

}  // namespace
}  // namespace minewire
