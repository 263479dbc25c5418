#include "server/store/pointers.hpp"
#include "server/store/upkeep.hpp"
#include "tests/app/world.hpp"

namespace minewire {
namespace {

class Pointers : public World {
 protected:
  static std::string begin(Client& client) {
    client.ask("new_game", {{"layout", {".*.*."}}});
    client.reveal({0, 0});
    return client.game["game"];
  }

  static Json finish(Client& client) {
    client.reveal({2, 0});
    return client.reveal({4, 0});
  }

  static Json points(const std::string& game, const char* list) {
    return {{"game", game}, {"points", Json::parse(list)}};
  }

  Json stored(const std::string& game) { return get("/api/games/" + game + "?pointer=true")["pointer"]; }
  int stretches() const { return database()->query_value<int>("SELECT COUNT(*) FROM pointers").value(); }

  void pass(Millis time) {
    loop.leap(time);
    settle();
    loop.leap(1s);
    settle();
  }

  Client& ada = player({{"name", "Ada"}});
};

TEST_F(Pointers, AStoredGameHasItsPointerOnlyOnRequest) {
  const std::string game = begin(ada);
  EXPECT_EQ(ada.ask("trace", points(game, "[[0,8,8],[20,-5,8],[40,38,8]]"))["type"], "traced");
  finish(ada);
  ada.ask("trace", points(game, "[[20,-5,8],[60,38,12]]"));
  EXPECT_EQ(stored(game), Json::parse("[[0,8,8],[20,-5,8],[40,38,8],[60,38,12]]"));
  EXPECT_FALSE(get("/api/games/" + game).contains("pointer"));
  EXPECT_EQ(get("/api/games/" + game + "/review")["figures"]["path"], 34);
  EXPECT_EQ(get("/api/games/" + game + "/figures")["path"], 34);
  EXPECT_EQ(get("/api/me", ada.token)["games"][0]["pointer"], stored(game));
}

TEST_F(Pointers, IsTakenForTenSecondsAfterTheEndEvenInTheNextGame) {
  const std::string game = begin(ada);
  finish(ada);
  loop.leap(5s);
  begin(ada);
  loop.leap(5s);
  ada.ask("trace", points(game, "[[0,1,1]]"));
  loop.leap(1ms);
  EXPECT_NE(ada.refusal("trace", points(game, "[[1,2,2]]")), "accepted");
  EXPECT_EQ(stored(game), Json::parse("[[0,1,1]]"));

  finish(ada);
  loop.leap(1min);
  EXPECT_EQ(ada.refusal("trace", points(ada.game["game"], "[[1,2,2]]")), "game_over");
}

TEST_F(Pointers, IsTakenAlsoOfAGameThatItsRoundEnded) {
  Client& ben = player();
  const Json settings{{"level", "expert"}, {"countdown_ms", 0}, {"time_limit_ms", 10'000}};
  ben.ask("race_join", {{"race", ada.ask("race_create", settings)["race"]}});
  ada.ask("race_start");
  loop.advance(0s);
  const std::string adas = ada.game["game"];
  const std::string bens = ben.game["game"];
  ada.ask("trace", points(adas, "[[0,8,8]]"));
  loop.advance(10s);
  ada.await_finish();
  ada.ask("race_rematch");
  ada.ask("new_game");

  ada.ask("trace", points(adas, "[[50,9,9]]"));
  ben.ask("trace", points(bens, "[[70,1,1]]"));
  EXPECT_EQ(stored(adas), Json::parse("[[0,8,8],[50,9,9]]"));
  EXPECT_EQ(stored(bens), Json::parse("[[70,1,1]]"));
}

TEST_F(Pointers, RefusesBadPointsAndOthersGamesAndKeepsNoneOfThem) {
  const std::string game = begin(ada);
  for (const char* bad :
       {"[[5,1,1],[4,1,1]]", "[[-1,1,1]]", "[[0,1,1],[1,40000,1]]", "[[0,1]]", "[[0,1.5,1]]"}) {
    EXPECT_EQ(ada.refusal("trace", points(game, bad)), "bad_request") << bad;
  }
  Client& ben = player();
  EXPECT_EQ(ben.refusal("trace", points(game, "[[0,1,1]]")), "stale_game");
  finish(ada);
  EXPECT_EQ(ben.refusal("trace", points(game, "[[0,1,1]]")), "stale_game");
  EXPECT_EQ(stored(game), nullptr);
  EXPECT_FALSE(get("/api/games/" + game + "/figures").contains("path"));
}

TEST_F(Pointers, StopsAtItsCapAcrossARestart) {
  const std::string game = begin(ada);
  int time = 0;
  const auto fill = [&](Client& client) {
    for (int requests = 0; requests < 10; ++requests) {
      Json list;
      for (int i = 0; i < 2000; ++i) list.push_back({time += i, i % 2 * 30'000, i % 2 * 30'000});
      if (client.ask("trace", {{"game", game}, {"points", list}})["full"]) return true;
    }
    return false;
  };
  EXPECT_TRUE(fill(ada));
  restart();
  Client& again = reload(ada);
  fill(again);
  EXPECT_EQ(finish(again)["status"], "won");
  EXPECT_GT(stored(game).size(), 5000);
  EXPECT_LE(database()->query_value<size_t>("SELECT SUM(length(points)) FROM pointers"),
            store::kMaxPointerBytes);
}

TEST_F(Pointers, SurvivesARestartInMidGame) {
  const std::string game = begin(ada);
  ada.ask("trace", points(game, "[[0,1,1],[30,2,2]]"));
  restart();
  Client& again = reload(ada);
  again.ask("trace", points(game, "[[0,1,1],[60,3,3]]"));
  finish(again);
  EXPECT_EQ(stored(game), Json::parse("[[0,1,1],[30,2,2],[60,3,3]]"));
}

TEST_F(Pointers, AGameThatIsGivenUpLeavesNothingBehind) {
  ada.ask("trace", points(begin(ada), "[[0,1,1]]"));
  const std::string slow = begin(ada);
  pass(20s);
  ada.ask("trace", points(slow, "[[0,1,1]]"));
  pass(2min);
  get("/api/me", ada.token);
  EXPECT_EQ(stretches(), 1);

  const auto sweep = [&] { store::sweep_pointers(*database(), loop.date()); };
  sweep();
  EXPECT_EQ(stretches(), 1);
  begin(ada);
  pass(20s);
  sweep();
  EXPECT_EQ(stretches(), 0);
}

TEST_F(Pointers, FollowsAGuestToAnAccountAndGoesWithThat) {
  account("grace").disconnect();
  const std::string game = begin(ada);
  ada.ask("trace", points(game, "[[0,1,1]]"));
  finish(ada);
  ASSERT_EQ(stored(game).size(), 1);
  ada.ask("sign_in", {{"username", "grace"}, {"password", "correct horse"}, {"bring_games", true}});
  ASSERT_EQ(get("/api/games/" + game)["player"]["name"], "grace");
  EXPECT_EQ(stored(game).size(), 1);
  ada.ask("delete_account", {{"password", "correct horse"}});
  settle();
  EXPECT_EQ(stretches(), 0);
}

TEST_F(Pointers, ExpiresWithAGuestsGame) {
  const std::string game = begin(ada);
  finish(ada);
  ada.ask("trace", points(game, "[[0,1,1]]"));
  ASSERT_EQ(stored(game).size(), 1);
  store::expire_guests(*database(), loop.date() + 1s);
  EXPECT_EQ(stretches(), 0);
}

TEST_F(Pointers, ReadingTimesComeFromUnaidedGamesOnly) {
  const auto play = [&](bool helped) {
    ada.ask("new_game", {{"level", "intermediate"}, {"no_guess", true}});
    ada.reveal({8, 8});
    if (helped) ada.ask("hint");
    loop.leap(700ms);
    ada.solve();
  };
  play(true);
  EXPECT_EQ(get("/api/players/" + ada.id + "/reading")["games"], 0);
  play(false);
  const Json times = get("/api/players/" + ada.id + "/reading");
  EXPECT_EQ(times["games"], 1);
  ASSERT_EQ(times["patterns"].size(), 1);
  EXPECT_EQ(times["patterns"][0]["median_ms"], 700);
  EXPECT_EQ(get("/api/players/nobody/reading")["http"], 404);
}

}  // namespace
}  // namespace minewire
