#include "tests/app/race.hpp"

namespace minewire {
namespace {

class Accounts : public Race {
 protected:
  static Json win_daily(Client& client) {
    client.ask("reveal", client.ask("daily_start")["start"]);
    return client.solve();
  }

  const Json kAda{{"username", "Ada"}, {"password", "correct horse"}};
  const Json kChange{{"password", "correct horse"}, {"new_password", "battery staple"}};
};

TEST_F(Accounts, AFreshTokenWorksAtOnceOverHttp) {
  EXPECT_EQ(get("/api/me", player().token)["http"], 200);
}

TEST_F(Accounts, NoSignInWithTheOldPasswordOutlivesAChange) {
  ada.ask("sign_up", kAda);
  ada.post("change_password", kChange);
  std::vector<Client*> thieves;
  for (int n = 0; n < 3; ++n) {
    thieves.push_back(&player({}, std::to_string(n)));
    thieves.back()->post("sign_in", kAda);
  }
  loop.run_until([&] {
    return std::ranges::all_of(thieves, [](const Client* one) { return one->ready() || one->closed; });
  });
  settle();
  ASSERT_EQ(player().refusal("sign_in", kAda), "bad_credentials");
  for (Client* thief : thieves) {
    const Json again = connect().request("hello", {{"protocol", 1}, {"token", thief->token}});
    EXPECT_TRUE(again["type"] == "error" || again["player"]["id"] != ada.id) << again;
  }
}

TEST_F(Accounts, ADeletionThatWasCheckedAgainstTheOldPasswordDeletesNothing) {
  ada.ask("sign_up", kAda);
  ada.post("delete_account", kAda);
  // As reset-password does, between the read of the hash and the deletion.
  get("/api/ratings");
  database()->query("UPDATE players SET password_hash = 'another'");
  EXPECT_EQ(ada.await_reply()["code"], "bad_credentials");
  EXPECT_EQ(get("/api/players/" + ada.id)["http"], 200);
}

TEST_F(Accounts, TwoSignUpsOfOneGuestMakeOneAccount) {
  ada.post("sign_up", kAda);
  Client& second = player({{"token", ada.token}});
  second.request("sign_up", {{"username", "Other"}, {"password", "correct horse"}});
  const Json name = get("/api/players/" + ada.id)["player"]["name"];
  EXPECT_EQ(reload(second).frames.back()["player"]["name"], name);
}

TEST_F(Accounts, ARaceThatBeginsDuringASignInKeepsItsRacer) {
  account("Benjamin");
  open();
  ben.post("sign_in", {{"username", "Benjamin"}, {"password", "correct horse"}});
  ada.ask("race_start");
  EXPECT_EQ(ben.await_reply()["code"], "not_allowed");
  loop.advance(3s);
  EXPECT_EQ(ben.solve()["status"], "won");
}

TEST_F(Accounts, AGuestBringsGamesAlongButNoRaceAndNoSecondDailyAttempt) {
  ada.ask("sign_up", kAda);
  win_daily(ada);
  win_daily(ben);
  loop.leap(24h);
  ben.ask("reveal", ben.ask("daily_start")["start"]);
  loop.leap(60s);
  ben.solve();
  Json won;
  while (won["ranked"] != true) {
    ben.ask("new_game", {{"level", "expert"}, {"no_guess", true}});
    ben.reveal({8, 8});
    loop.leap(90s);
    won = ben.solve()["result"];
  }
  const size_t solo_games = get("/api/players/" + ben.id + "/games")["games"].size() - 2;
  open();
  start();
  ben.solve();
  ada.solve();
  const std::string guest = ben.id;

  Json request = kAda;
  request["bring_games"] = true;
  EXPECT_EQ(ben.ask("sign_in", request)["brought"], (Json{{"games", solo_games + 1}, {"left_behind", 2}}));
  EXPECT_EQ(get("/api/leaderboard?level=expert&no_guess=true")["entries"][0]["player"]["id"], ada.id);
  EXPECT_EQ(get("/api/leaderboard?level=daily")["entries"][0]["player"]["id"], ada.id);
  EXPECT_EQ(get("/api/players/" + ada.id)["lists"][1]["won"], solo_games);
  EXPECT_EQ(get("/api/players/" + guest + "/games")["games"].size(), 2);
  EXPECT_EQ(ben.refusal("daily_start"), "not_allowed");
}

TEST_F(Accounts, OwnDataNamesTodaysDailyGameAndHoldsItsBoardBack) {
  const Json game = win_daily(ada)["game"];
  Json own = get("/api/me", ada.token);
  EXPECT_EQ(own["held_back"][0]["game"], game);
  EXPECT_THAT(own.dump(), testing::Not(testing::ContainsRegex("layout|moves|bbbv")));
  loop.leap(12h);
  own = get("/api/me", ada.token);
  EXPECT_EQ(own["held_back"], Json::array());
  EXPECT_EQ(own["games"][0]["game"], game);
  EXPECT_EQ(ada.ask("daily")["yesterday"]["game"], game);
}

}  // namespace
}  // namespace minewire
