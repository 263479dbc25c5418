#include "tests/app/world.hpp"
#include "tests/support/reference_data.hpp"

namespace minewire {
namespace {

using testing::HasSubstr;
using testing::Not;

class Records : public World {
 protected:
  static void begin(Client& client) {
    client.ask("new_game", {{"level", "expert"}, {"no_guess", true}});
    client.reveal({8, 8});
  }

  // The seed is secret, so now and then a board is too easy to be ranked.
  Json win(Client& client, Millis time) {
    begin(client);
    loop.leap(time);
    const Json result = client.solve()["result"];
    return result["bbbv"] < 100 ? win(client, time) : result;
  }

  static void begin_daily(Client& client) {
    const Json start = client.ask("daily_start")["start"];
    client.ask("reveal", start);
  }

  Json listed(const std::string& query, const char* field = "time_ms") {
    Json values = Json::array();
    const Json body = get("/api/leaderboard?" + query);
    for (const Json& entry : body.at("entries")) values.push_back(entry[field]);
    return values;
  }

  Json get_game(const Client& client) { return get("/api/games/" + client.game["game"].get<std::string>()); }

  const std::string kExpert = "level=expert&no_guess=true";
  Client& ada = player({{"name", "Ada"}});
  Client& ben = player({{"name", "Ben"}});
};

TEST_F(Records, EachPlayerHasOneEntryPerPeriod) {
  win(ada, 50s);
  loop.leap(24h);
  win(ada, 70s);
  win(ada, 80s);
  win(ben, 60s);
  EXPECT_EQ(listed(kExpert), (Json{50000, 60000}));
  EXPECT_EQ(listed(kExpert + "&period=week"), (Json{50000, 60000}));
  EXPECT_EQ(listed(kExpert + "&period=day", "name"), (Json{"Ben", "Ada"}));
  EXPECT_EQ(listed(kExpert + "&period=day&day=2030-01-02"), Json{50000});

  loop.leap(3 * 24h);
  EXPECT_EQ(listed(kExpert + "&period=week").size(), 2);
  loop.leap(24h);  // to Monday
  EXPECT_EQ(listed(kExpert + "&period=week").size(), 0);
}

TEST_F(Records, ARankedWinIsToldItsStanding) {
  const auto standing = [](bool best, const Json& previous, int day, int week, int all) {
    Json expected{{"personal_best", best}, {"rank", {{"day", day}, {"week", week}, {"all", all}}}};
    if (!previous.is_null()) expected["previous_ms"] = previous;
    return expected;
  };
  Client& cleo = player();
  EXPECT_EQ(win(cleo, 40s)["standing"], standing(true, {}, 1, 1, 1));
  loop.leap(7 * 24h);
  EXPECT_EQ(win(ben, 60s)["standing"], standing(true, {}, 1, 1, 2));
  loop.leap(24h);
  EXPECT_EQ(win(ada, 70s)["standing"], standing(true, {}, 1, 2, 3));
  EXPECT_EQ(win(ada, 50s)["standing"], standing(true, 70000, 1, 1, 2));
  EXPECT_EQ(win(ada, 50s)["standing"], standing(false, 50000, 1, 1, 2));
  EXPECT_EQ(win(ada, 60s)["standing"], standing(false, 50000, 1, 2, 3));
  EXPECT_EQ(reload(ada).game["result"]["standing"], standing(false, 50000, 1, 2, 3));
  EXPECT_FALSE(win(ben, 2s).contains("standing"));

  begin_daily(ben);
  loop.leap(60s);
  EXPECT_EQ(ben.solve()["result"]["standing"], (Json{{"personal_best", false}, {"rank", {{"day", 1}}}}));
}

TEST_F(Records, BotsHaveTheirOwnListsAndPeopleAPlausiblePace) {
  EXPECT_EQ(win(ada, 2s)["unranked"], "pace");
  EXPECT_EQ(win(player({{"bot", true}}), 2s)["ranked"], true);
  EXPECT_EQ(listed(kExpert + "&bots=true"), Json{2000});
  EXPECT_EQ(listed(kExpert).size(), 0);
  EXPECT_EQ(listed("level=expert&bots=true").size(), 0);
}

TEST_F(Records, AnyAidUnranksAGame) {
  const Json fields{{"x", 0}, {"y", 0}, {"mines", 1}, {"rows", {".."}}, {"action", "pause"}};
  for (const auto& [op, reason] : {std::pair{"hint", "help"},
                                   {"probabilities", "help"},
                                   {"analyze", "help"},
                                   {"peek", "peek"},
                                   {"timer", "pause"}}) {
    begin(ada);
    ada.ask(op, fields);
    EXPECT_EQ(ada.ask("timer", {{"action", "resume"}})["status"], "playing");
    loop.leap(60s);
    EXPECT_EQ(ada.solve()["result"]["unranked"], reason);
  }
  EXPECT_EQ(listed(kExpert).size(), 0);
}

TEST_F(Records, AnalysingAPositionSparesAGameThatHasNoBoardYet) {
  ada.ask("new_game");
  ada.ask("analyze", {{"mines", 1}, {"rows", {".."}}});
  EXPECT_EQ(ada.ask("state")["rankable"], true);
}

TEST_F(Records, AProfileCountsLossesAndAbandonedGamesAgainstAStreak) {
  for (const char outcome : std::string_view("wwlwwwaw")) {
    begin(ada);
    loop.leap(60s);
    if (outcome == 'w') ada.solve();
    if (outcome == 'l') ada.lose();
  }
  const Json tally = get("/api/players/" + ada.id)["lists"][0];
  EXPECT_EQ(tally["list"], "expert/no_guess");
  EXPECT_EQ(
      (Json{tally["played"], tally["won"], tally["streak"], tally["best_streak"], tally["best_time_ms"]}),
      (Json{8, 6, 1, 3, 60000}));
  EXPECT_EQ(get("/api/players/" + ada.id + "/games?wins=expert/no_guess")["games"].size(), 6);
}

TEST_F(Records, HistoryIsPagedNewestFirst) {
  for (int game = 0; game < 51; ++game) {
    loop.leap(1s);
    ada.ask("new_game", {{"layout", {"*."}}});
    ada.reveal({0, 0});
  }
  const Json first = get("/api/players/" + ada.id + "/games");
  const Json second = get("/api/players/" + ada.id + "/games?page=2");
  EXPECT_EQ((Json{first["games"].size(), first["more"], second["games"].size(), second["more"]}),
            (Json{50, true, 1, false}));
  EXPECT_EQ(first["games"][0]["game"], ada.game["game"]);
}

TEST_F(Records, OwnDataOnlyNamesAGameThatIsLarge) {
  for (const int clicks : {2'500, 2'501}) {
    loop.leap(1s);
    ada.ask("new_game", {{"layout", {"*."}}});
    for (int click = 1; click < clicks; ++click) ada.ask("chord", {{"x", 0}, {"y", 0}});
    ada.reveal({0, 0});
  }
  const Json games = get("/api/me", ada.token)["games"];
  EXPECT_EQ(games[0], (Json{{"game", ada.game["game"]}}));
  EXPECT_EQ(games[1]["moves"].size(), 2'500);
  EXPECT_EQ(get_game(ada)["moves"].size(), 2'501);
}

TEST_F(Records, TheDailyBoardIsSharedTriedOnceAndHiddenUntilItsDayEnds) {
  begin_daily(ada);
  begin_daily(ben);
  EXPECT_EQ(ada.rows, ben.rows);
  EXPECT_EQ(ada.ask("daily_start")["status"], "playing");
  for (const char* op : {"hint", "probabilities", "analyze", "peek", "timer"}) {
    EXPECT_EQ(ada.refusal(op, {{"x", 0}, {"y", 0}, {"mines", 1}, {"rows", {".."}}, {"action", "pause"}}),
              "not_allowed");
  }
  loop.leap(30s);
  ada.solve();
  ben.lose();
  EXPECT_EQ(ben.refusal("daily_start"), "not_allowed");
  EXPECT_EQ(ada.ask("daily")["entry"]["rank"], 1);
  EXPECT_EQ(listed("level=daily"), Json{30000});
  EXPECT_EQ(get_game(ada)["http"], 404);
  EXPECT_EQ(ben.refusal("practice", {{"game", ada.game["game"]}}), "not_found");

  ben.disconnect();
  loop.advance(2min);
  Client& back = reload(ben);
  EXPECT_EQ(back.ask("daily")["can_play"], false);
  const Json heard{ada.frames,
                   ben.frames,
                   back.frames,
                   get("/api/me", ben.token),
                   get("/api/leaderboard?level=daily"),
                   get("/api/players/" + ben.id + "/games")};
  EXPECT_THAT(heard.dump(), Not(testing::ContainsRegex("[*!]|layout|bbbv|\"code\":\"0")));

  loop.leap(12h);
  const Json yesterday = get_game(ada)["result"]["layout"];
  EXPECT_EQ(back.ask("state")["result"]["layout"], yesterday);
  begin_daily(back);
  back.lose();
  loop.leap(24h);
  EXPECT_NE(get_game(back)["result"]["layout"], yesterday);
}

TEST_F(Records, ADailyGameCountsOnlyIfItEndsBeforeItsBoardIsPublished) {
  Client& eve = player();
  loop.leap(12h - 40s);
  begin_daily(ada);
  begin_daily(eve);
  const Json start = ben.ask("daily_start")["start"];
  loop.leap(30s);
  EXPECT_EQ(ada.solve()["result"]["ranked"], true);
  loop.leap(30s);
  ben.ask("reveal", start);
  EXPECT_EQ(eve.ask("state")["rankable"], false);
  loop.leap(30s);
  for (Client* late : {&ben, &eve}) EXPECT_EQ(late->solve()["result"]["unranked"], "late");
  EXPECT_EQ(listed("level=daily&day=2030-01-02", "name"), Json{"Ada"});
  EXPECT_EQ(listed("level=daily").size(), 0);
  EXPECT_EQ(ada.refusal("daily_start"), "accepted");
}

TEST_F(Records, AbandoningTheDailyBoardUsesTheAttempt) {
  begin_daily(ada);
  ada.ask("new_game");
  EXPECT_EQ(ada.refusal("daily_start"), "not_allowed");
}

TEST_F(Records, AnIdlePlayerLeavesMemoryAndComesBackToARunningClock) {
  begin(ada);
  ada.disconnect();
  settle();
  loop.advance(60s);
  settle();  // its moves have left the journal
  loop.advance(939s);
  EXPECT_THAT(metrics(), HasSubstr("minewire_players 1\n"));
  const Client& back = reload(ada);
  EXPECT_EQ(back.rows, ada.rows);
  EXPECT_EQ(back.game["elapsed_ms"], 1'000'000);
}

TEST_F(Records, OnlyGuestsUnrankedGamesExpire) {
  Client& eve = player();
  for (Client* loser : {&ben, &eve}) {
    begin(*loser);
    loser->lose();
  }
  eve.ask("sign_up", {{"username", "Eve"}, {"password", "correct horse"}});
  win(ada, 60s);
  ben.disconnect();
  const auto wait = [&](Millis span) {
    settle();
    loop.leap(span);
    settle();
  };
  wait(29 * 24h);
  EXPECT_EQ(get_game(ben)["http"], 200);
  wait(2 * 24h);
  EXPECT_EQ((Json{get_game(ada)["http"], get_game(ben)["http"], get_game(eve)["http"]}),
            (Json{200, 404, 200}));
  EXPECT_EQ(connect().refusal("hello", {{"protocol", 1}, {"token", ben.token}}), "bad_token");
}

TEST_F(Records, RealPlayersGamesKeepTheirTimes) {
  const std::vector<std::string> lines = reference_lines("games.jsonl");
  if (lines.empty()) GTEST_SKIP() << "no reference data at " << reference_path("");
  for (const std::string& line : lines) {
    const Json game = Json::parse(line);
    std::vector<std::string> layout(game["height"], std::string(game["width"].get<size_t>(), '.'));
    for (const Json& mine : game["mines"]) layout[mine[1]][mine[0]] = '*';
    ada.ask("new_game", {{"layout", layout}});
    const Instant began = loop.now();
    for (const Json& move : game["moves"]) {
      loop.leap(began + Millis(move["t_ms"].get<int>()) - loop.now());
      ada.ask(move["op"], move);
    }
    const Json stored = get_game(ada);
    EXPECT_EQ(stored["result"]["time_ms"], game["time_ms"]) << game["id"];
    EXPECT_EQ(stored["moves"], game["moves"]) << game["id"];
  }
}

}  // namespace
}  // namespace minewire
