#include <random>

#include "tests/app/world.hpp"

namespace minewire {
namespace {

// Friends who come and go at random, play games of their own while they wait, and meet restarts and crashes.
class Evening : public World, public testing::WithParamInterface<int> {
 protected:
  struct Friend {
    Client* client;
    bool online = true;
    Json solo;  // the id of a game that they have begun, and never give up
    std::vector<std::string> solo_rows;
  };

  void SetUp() override {
    for (int n = 0; n < 4; ++n) friends.push_back({&player()});
    // The keeper only watches, and sees every round.
    room = keeper->ask("race_create", settings())["race"];
    keeper->ask("race_join", {{"race", room}, {"spectate", true}});
  }

  // Each round has a board of its own, and the same one in every run.
  Json settings() const {
    return {
        {"countdown_ms", 1000}, {"time_limit_ms", 90'000}, {"on_mine", "eliminate"}, {"seed", rounds.size()}};
  }

  void act(Friend& one) {
    Client& client = *one.client;
    const bool racing = client.game.is_object() && client.game["kind"] == "race" &&
                        client.request("state")["status"] == "playing";
    switch (random() % 10) {
      case 0: client.request("race_leave"); break;
      case 1: client.request("race_join", {{"race", room}, {"spectate", random() % 3 == 0}}); break;
      case 2:
        client.disconnect();
        one.online = false;
        break;
      case 3: begin_solo(one); break;
      case 4: client.request("resume_game", {{"kind", "solo"}}); break;
      default:
        if (!racing) {
          client.request("race_join", {{"race", room}});
        } else if (random() % 3 == 0) {
          client.lose();
        } else {
          client.solve(static_cast<int>(random() % 2) * 5);
        }
    }
  }

  static void begin_solo(Friend& one) {
    if (!one.solo.is_null() || one.client->refusal("new_game", {{"level", "expert"}}) != "accepted") return;
    one.solo = one.client->game["game"];
    one.client->reveal({8, 8});
    one.solo_rows = one.client->rows;
  }

  void step() {
    Friend& one = friends[random() % friends.size()];
    const auto dice = random() % 40;
    if (dice == 0) {
      note_round();
      random() % 2 == 0 ? restart() : crash();
      keeper = &reload(*keeper);
      for (Friend& each : friends) each.online = false;
    } else if (dice < 6) {
      keeper->request("race_rematch");
      keeper->request("race_settings", settings());
      keeper->request("race_start");
      pass(1s);
    } else if (dice < 8) {
      pass(Millis(random() % 70'000));
    } else if (!one.online) {
      one = {&reload(*one.client), true, one.solo, one.solo_rows};
    } else {
      act(one);
    }
    note_round();
  }

  void pass(Millis time) {
    loop.advance(time);
    settle();
  }

  void note_round() {
    settle();
    if (keeper->race.contains("round")) rounds.insert(keeper->race["round"].get<std::string>());
  }

  std::mt19937 random{static_cast<unsigned>(GetParam())};
  Client* keeper = &player();
  std::vector<Friend> friends;
  Json room;
  std::set<std::string> rounds;
};

TEST_P(Evening, EveryScoreIsTheSumOfItsRoundsAndNoGameIsLost) {
  for (int turn = 0; turn < 150; ++turn) step();
  pass(2s);
  pass(91s);
  note_round();
  ASSERT_GE(rounds.size(), 2);
  EXPECT_EQ(keeper->race["rounds"], rounds.size());

  std::map<std::string, int> sums;
  for (const std::string& round : rounds) {
    const Json games = get("/api/rounds/" + round)["games"];
    for (const Json& game : games) {
      const bool moved = get("/api/games/" + game["game"].get<std::string>())["moves"].size() > 1;
      sums[game["player"]["id"]] += moved ? static_cast<int>(games.size()) - game["rank"].get<int>() : 0;
    }
  }
  std::map<std::string, int> scores;
  for (const Json& line : keeper->race["standings"]) scores[line["player"]["id"]] = line["score"];
  EXPECT_EQ(scores, sums);

  for (const Friend& one : friends) {
    if (one.solo.is_null()) continue;
    Client& back = reload(*one.client);
    back.request("resume_game", {{"kind", "solo"}});
    EXPECT_EQ(back.game["game"], one.solo);
    EXPECT_EQ(back.rows, one.solo_rows);
    EXPECT_EQ(get("/api/players/" + back.id)["lists"], Json::array());
  }
}

INSTANTIATE_TEST_SUITE_P(Seeded, Evening, testing::Range(1, 7));

}  // namespace
}  // namespace minewire
