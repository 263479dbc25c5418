#include "tests/app/race.hpp"

namespace minewire {
namespace {

using testing::ElementsAre;

class HostControls : public Race {};

TEST_F(HostControls, BelongToTheHostAlone) {
  open();
  for (const std::string op : {"race_end", "race_host", "race_seat", "race_lock", "race_chat", "race_mute"}) {
    const Json reply = ben.request(
        op, {{"player", ben.id}, {"spectate", true}, {"locked", true}, {"enabled", false}, {"muted", false}});
    EXPECT_EQ(reply["key"], "only_the_host") << op;
  }
}

TEST_F(HostControls, EndingARoundRanksTheRestAsTheTimeLimitWould) {
  open();
  EXPECT_EQ(ada.refusal("race_end"), "not_allowed");
  start();
  ben.solve();
  ada.ask("race_end");
  ada.await_finish();
  EXPECT_THAT(ada.column("status"), ElementsAre("timed_out", "finished"));
  EXPECT_THAT(ada.column("score"), ElementsAre(0, 1));
  EXPECT_EQ(ada.race["rounds"], 1);
}

TEST_F(HostControls, ARoundEndedBeforeAnyoneHasClearedItCountsForNobody) {
  open();
  start();
  ada.solve(20);
  ben.reveal(covered(ben, false));
  ada.ask("race_end");
  ada.await_finish();
  EXPECT_THAT(ada.column("points"), ElementsAre(0, 0));
  EXPECT_THAT(ada.column("score"), ElementsAre(0, 0));
  EXPECT_EQ(ada.race["rounds"], 0);
  EXPECT_EQ(ada.race["called_off"], true);
}

TEST_F(HostControls, EndingTheCountdownFreesTheRacers) {
  open();
  ada.ask("race_start");
  EXPECT_EQ(ben.refusal("new_game"), "not_allowed");
  EXPECT_EQ(ada.ask("race_end")["phase"], "lobby");
  loop.advance(5s);
  EXPECT_EQ(ben.race["phase"], "lobby");
  EXPECT_EQ(ben.refusal("new_game"), "accepted");
}

TEST_F(HostControls, TheRoleStaysWithWhoeverItWasHandedTo) {
  open();
  EXPECT_EQ(ada.refusal("race_host", {{"player", "p_nobody"}}), "not_allowed");
  EXPECT_EQ(ada.ask("race_host", {{"player", ben.id}})["host"], ben.id);
  loop.advance(5min);
  EXPECT_EQ(reload(ada).race["host"], ben.id);

  const std::string computer = ben.ask("race_add_bot")["players"][2]["id"];
  EXPECT_EQ(ben.request("race_host", {{"player", computer}})["key"], "host_must_be_here");
}

TEST_F(HostControls, MoveAMemberOnlyBetweenRoundsAndToAFreeSeat) {
  open({{"max_players", 2}});
  Client& cleo = join(player(), true);
  EXPECT_EQ(ada.refusal("race_seat", {{"player", cleo.id}, {"spectate", false}}), "race_full");
  ada.ask("race_seat", {{"player", ben.id}, {"spectate", true}});
  ada.ask("race_seat", {{"player", cleo.id}, {"spectate", false}});
  EXPECT_THAT(ben.column("id"), ElementsAre(ada.id, cleo.id));
  start();
  EXPECT_EQ(ada.refusal("race_seat", {{"player", cleo.id}, {"spectate", true}}), "not_allowed");
}

TEST_F(HostControls, ALockKeepsOutOnlyThoseWhoHaveNotBeenThereAndOutlastsARestart) {
  open({{"public", true}});
  ben.ask("race_leave");
  EXPECT_EQ(ada.ask("race_lock", {{"locked", true}})["locked"], true);
  restart();
  Client& host = reload(ada);
  Client& stranger = player();
  for (const bool spectate : {false, true}) {
    EXPECT_EQ(stranger.refusal("race_join", {{"race", room}, {"spectate", spectate}}), "not_allowed");
  }
  EXPECT_EQ(reload(ben).refusal("race_join", {{"race", room}}), "accepted");
  settle();
  EXPECT_THAT(get("/api/races")["races"], testing::IsEmpty());
  host.ask("race_lock", {{"locked", false}});
  EXPECT_EQ(stranger.refusal("race_join", {{"race", room}}), "accepted");
}

TEST_F(HostControls, GraceRunsFromTheFirstFinish) {
  EXPECT_EQ(ada.refusal("race_create", {{"grace_ms", 999}}), "bad_settings");
  open({{"grace_ms", 5'000}});
  Client& cleo = join(player());
  start();
  loop.advance(20s);
  ada.solve();
  EXPECT_EQ(ben.race["ends_in_ms"], 5'000);
  loop.advance(4s);
  cleo.solve();
  // The move gets in before the alarm does.
  loop.leap(1s);
  EXPECT_EQ(ben.refusal("reveal", at(covered(ben, false))), "game_over");
  loop.advance(0s);
  ben.await_finish();
  EXPECT_THAT(ben.column("status"), ElementsAre("finished", "timed_out", "finished"));
  EXPECT_THAT(ben.column("time_ms"), ElementsAre(20'000, 25'000, 24'000));
}

class Talk : public Race {
 protected:
  static std::vector<std::string> lines(const Client& client) {
    std::vector<std::string> texts;
    for (const Json& said : client.heard("said")) texts.push_back(said["text"]);
    return texts;
  }
};

TEST_F(Talk, ReachesTheRoomAndNobodyElse) {
  open();
  Client& stranger = player();
  EXPECT_EQ(stranger.refusal("say", {{"text", "hello"}}), "not_allowed");
  EXPECT_EQ(ada.ask("say", {{"text", " <b>hola</b> "}})["player"], ada.id);
  EXPECT_THAT(lines(ada), ElementsAre("<b>hola</b>"));
  EXPECT_THAT(lines(ben), ElementsAre("<b>hola</b>"));
  EXPECT_THAT(lines(stranger), ElementsAre());
}

TEST_F(Talk, TakesOneLineOfUpTo200Characters) {
  open();
  std::string longest;
  for (int i = 0; i < 200; ++i) longest += "雷";
  EXPECT_EQ(ada.refusal("say", {{"text", longest}}), "accepted");
  for (const std::string& text :
       {longest + "!", std::string(" "), std::string("a\nb"), std::string("\x1b[2J")}) {
    EXPECT_EQ(ada.refusal("say", {{"text", text}}), "bad_request") << text;
  }
}

TEST_F(Talk, OfThoseWhoMayKnowTheBoardStaysAmongThemUntilTheFinish) {
  open();
  Client& cleo = join(player(), true);
  start();
  ada.solve();
  ada.ask("say", {{"text", "done"}});
  cleo.ask("say", {{"text", "watching"}});
  ben.ask("say", {{"text", "racing"}});
  ben.solve();
  ben.await_finish();
  cleo.ask("say", {{"text", "over"}});
  EXPECT_THAT(lines(ben), ElementsAre("racing", "over"));
  EXPECT_THAT(lines(ada), ElementsAre("done", "watching", "racing", "over"));
  EXPECT_EQ(lines(cleo), lines(ada));
}

TEST_F(Talk, StopsForOneOrAllWhenTheHostSaysSo) {
  open();
  EXPECT_THAT(ada.ask("race_mute", {{"player", ben.id}, {"muted", true}})["muted"], ElementsAre(ben.id));
  ben.ask("race_leave");
  EXPECT_EQ(join(ben).request("say", {{"text", "hi"}})["key"], "muted_by_host");
  ada.ask("race_mute", {{"player", ben.id}, {"muted", false}});
  EXPECT_EQ(ben.refusal("say", {{"text", "hi"}}), "accepted");
  EXPECT_EQ(ada.ask("race_chat", {{"enabled", false}})["chat"], false);
  EXPECT_EQ(ben.request("say", {{"text", "hi"}})["key"], "chat_off");
}

}  // namespace
}  // namespace minewire
