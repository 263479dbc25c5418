#include "tests/app/race.hpp"

namespace minewire {
namespace {

class RoomScores : public Race {
 protected:
  // Ben beats Ada.
  void play_a_round() {
    start();
    ben.solve();
    ada.solve();
  }

  // Each line as "rank name score".
  static std::vector<std::string> standings(const Client& client) {
    std::vector<std::string> lines;
    for (const Json& line : client.race.at("standings")) {
      lines.push_back(fmt::format("{} {} {}", line["rank"].get<int>(),
                                  line["player"]["name"].get<std::string>(), line["score"].get<int>()));
    }
    return lines;
  }

  const std::vector<std::string> kBenLeads{"1 Ben 1", "2 Ada 0"};
};

TEST_F(RoomScores, OutlastLeavingAbsenceQuickMatchWatchingAndARestart) {
  open();
  play_a_round();
  ada.ask("race_rematch");
  ben.ask("race_leave");
  EXPECT_EQ(standings(ada), kBenLeads);
  EXPECT_EQ(join(ben).column("score"), (Json{0, 1}));
  ben.ask("race_quick");
  EXPECT_EQ(join(ben).column("score"), (Json{0, 1}));
  ben.disconnect();
  loop.advance(5min);
  Client& back = reload(ben);
  EXPECT_EQ(back.column("score"), (Json{0, 1}));

  join(back, true);
  EXPECT_EQ(standings(ada), kBenLeads);
  EXPECT_EQ(ada.race["watchers"][0]["name"], "Ben");
  restart();
  EXPECT_EQ(standings(reload(ada)), kBenLeads);
}

TEST_F(RoomScores, KeepARoomOpenWhenEveryoneHasLeft) {
  open();
  play_a_round();
  ada.ask("race_leave");
  ben.ask("race_leave");
  loop.advance(29min);
  EXPECT_EQ(standings(join(ben)), kBenLeads);
  EXPECT_EQ(ben.race["host"], ben.id);
  ben.ask("race_leave");
  loop.advance(30min);
  EXPECT_EQ(ben.refusal("race_join", {{"race", room}}), "no_such_race");
}

TEST_F(RoomScores, GoWithAGuestWhoSignsInAndSoDoesTheSeat) {
  const std::string id = account("Benjamin").id;
  open();
  play_a_round();
  ben.ask("sign_in", {{"username", "Benjamin"}, {"password", "correct horse"}});
  EXPECT_EQ(ada.column("id"), (Json{ada.id, id}));
  EXPECT_EQ(ada.column("rank"), (Json{2, 1}));
  EXPECT_EQ(ada.column("score"), (Json{0, 1}));
  ada.ask("race_rematch");
  play_a_round();
  EXPECT_EQ(standings(ada), (std::vector<std::string>{"1 Benjamin 2", "2 Ada 0"}));
}

TEST_F(RoomScores, GoWithAWinnerWhoSignsInBeforeTheRoundIsOver) {
  account("Benjamin");
  open();
  start();
  ben.solve();
  ben.ask("sign_in", {{"username", "Benjamin"}, {"password", "correct horse"}});
  ada.solve();
  EXPECT_EQ(ada.column("name"), (Json{"Ada", "Benjamin"}));
  EXPECT_EQ(ada.column("score"), (Json{0, 1}));
}

TEST_F(RoomScores, OfTwoWhoRacedEachOtherAreNotJoinedBySigningIn) {
  Client& eve = account("Eve");
  open();
  join(eve);
  start();
  for (Client* racer : {&eve, &ben, &ada}) racer->solve();
  ben.ask("sign_in", {{"username", "Eve"}, {"password", "correct horse"}});
  EXPECT_EQ(standings(ada), (std::vector<std::string>{"1 Eve 2", "2 Ben 1", "3 Ada 0"}));
}

TEST_F(RoomScores, GoToAWinnerWhoLeavesBeforeTheEndAndNeverChangeAfterIt) {
  open();
  start();
  ben.solve();
  ben.ask("race_leave");
  ada.solve();
  EXPECT_EQ(ada.column("score"), (Json{0, 1}));
  EXPECT_EQ(ada.column("points"), (Json{0, 1}));
  EXPECT_EQ(ada.column("seated"), (Json{true, false}));
  EXPECT_EQ(standings(ada), kBenLeads);
}

TEST_F(RoomScores, KeepThePlaceOfADeletedWinnerWithoutThePerson) {
  open();
  play_a_round();
  const std::string round = "/api/rounds/" + ada.race["round"].get<std::string>();
  ben.ask("delete_account");
  const Json games = get(round)["games"];
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0]["rank"], 1);
  EXPECT_EQ(games[0]["player"]["deleted"], true);
  EXPECT_EQ(ada.column("rank"), (Json{2, 1}));
  EXPECT_EQ(standings(ada), (std::vector<std::string>{"1 Deleted player 1", "2 Ada 0"}));
  const std::string stored = database()->query_value<std::string>("SELECT lobby FROM rooms").value();
  EXPECT_THAT(games.dump() + ada.race.dump() + stored,
              testing::Not(testing::ContainsRegex("\"Ben\"|" + ben.id)));

  ada.ask("delete_account");
  EXPECT_EQ(get(round)["http"], 404);
}

TEST_F(RoomScores, AreNotGivenToRacersWhoNeverMoved) {
  open({{"time_limit_ms", 1000}});
  Client& cleo = join(player());
  start();
  cleo.ask("flag", at(covered(cleo, true)));
  loop.advance(1s);
  ada.await_finish();
  EXPECT_EQ(ada.column("score"), (Json{0, 0, 2}));
}

}  // namespace
}  // namespace minewire
