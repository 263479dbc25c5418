#include "tests/app/events.hpp"

#include "server/wire/events.hpp"

namespace minewire {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST_F(Events, ASeriesRunsItselfThroughACutAndKeepsItsPage) {
  series({{"rounds", 2}, {"cuts", {{{"after", 1}, {"keep", 2}}}}}, {&ada, &ben, &cy});
  olga.disconnect();
  play({&cy, &ben, &ada});
  EXPECT_EQ(cy.race["event"], id);
  EXPECT_EQ(latest(cy, "event_place")["you"]["rounds"][0]["points"], 2);
  const Json pause = news(ada);
  EXPECT_EQ(pause["round"], 2);
  EXPECT_GT(pause["next_round_in_ms"], 10'000);
  EXPECT_EQ(pause["standings"][2]["status"], "out");
  EXPECT_EQ(player().refusal("event_join", {{"event", id}}), "race_started");

  loop.advance(15s);
  play({&ben, &cy});
  EXPECT_EQ(ada.race["watchers"][0]["name"], "Ada");
  const Json last = news(ada);
  EXPECT_EQ(last["phase"], "finished");
  EXPECT_THAT(rows(last), ElementsAre("Ben 1", "Cy 0", "Ada 0"));
  EXPECT_EQ(ada.refusal("event_join", {{"event", id}}), "not_allowed");

  loop.set_date(kStart + 24h * 400);
  restart();
  settle();
  EXPECT_EQ(stored()["standings"], last["standings"]);
  const Json round = get("/api/rounds/" + last["standings"][0]["rounds"][0]["round"].get<std::string>());
  EXPECT_EQ(get("/api/games/" + round["games"][2]["game"].get<std::string>())["http"], 200);
  const Json entry = get("/api/players/" + cy.id + "/events")["events"][0];
  EXPECT_EQ(entry["event"], id);
  EXPECT_EQ(entry["rank"], 2);
  EXPECT_EQ(get("/api/me", cy.token)["events"][0], entry);
}

TEST_F(Events, ACrashLosesNoFinishedRoundAndTheOneUnderWayIsPlayedAgain) {
  series({{"rounds", 2}}, {&ada, &ben});
  play({&ada, &ben});
  loop.advance(15s);
  await_boards({&ada, &ben});
  ben.solve();
  crash();

  Client& first = reload(ada);
  EXPECT_THAT(rows(first.frames[0]["event"]), ElementsAre("Ada 1", "Ben 0"));
  EXPECT_EQ(first.frames[0]["event"]["round"], 2);
  loop.advance(10s);
  EXPECT_TRUE(first.race.is_null());
  Client& second = reload(ben);
  play({&first, &second});
  EXPECT_THAT(rows(news(second)), ElementsAre("Ada 2", "Ben 0"));
  EXPECT_EQ(stored()["phase"], "finished");
}

TEST_F(Events, ALatecomerPlaysTheNextRoundAndADeletedPlayerKeepsTheirRow) {
  series({{"rounds", 2}}, {&ada, &ben});
  await_boards({&ada, &ben});
  join(cy);
  ada.solve();
  ben.solve();
  settle();
  EXPECT_EQ(cy.race["phase"], "finished");
  ada.ask("delete_account");
  loop.advance(15s);
  play({&cy, &ben});
  EXPECT_THAT(rows(news(ben)), testing::UnorderedElementsAre("Deleted player 1", "Cy 1", "Ben 0"));
  EXPECT_EQ(rows(stored()), rows(news(ben)));
  EXPECT_THAT(stored().dump(), Not(HasSubstr(ada.id)));
}

TEST_F(Events, ARoundDoesNotWaitLongForThoseWhoNeverMove) {
  series({{"rounds", 1}}, {&ada, &ben, &cy});
  await_boards({&ada, &ben, &cy});
  cy.disconnect();
  ada.solve();
  loop.advance(28s);
  EXPECT_EQ(ada.race["phase"], "running");
  loop.advance(3s);
  settle();
  EXPECT_THAT(rows(news(ada)), ElementsAre("Ada 2", "Ben 0", "Cy 0"));
}

TEST_F(Events, AGuestWhoSignsInKeepsTheirPlace) {
  account("dora").disconnect();
  series({{"rounds", 2}}, {&ada, &ben});
  play({&ada, &ben});
  EXPECT_EQ(
      ada.ask("sign_in", {{"username", "dora"}, {"password", "correct horse"}})["event"]["you"]["points"], 1);
  loop.advance(15s);
  play({&ada, &ben});
  settle();
  EXPECT_THAT(rows(stored()), ElementsAre("dora 2", "Ben 0"));
}

TEST_F(Events, OneWhoSignsOutGivesUpTheirSeat) {
  create({{"format", "series"}, {"max_players", 2}}, {&ada, &ben});
  ben.ask("sign_out");
  EXPECT_THAT(rows(join(cy)), ElementsAre("Ada 0", "Cy 0"));
}

TEST_F(Events, AnArenaPairsAgainAtOnceAndEndsOnTime) {
  arena({{"duration_ms", 60'000}}, {&ada, &ben, &cy});
  play({&ada, &ben});
  EXPECT_EQ(olga.race["event"], id);
  await_boards({&cy});
  Client& rival = cy.column("id")[1] == ada.id || cy.column("id")[0] == ada.id ? ada : ben;
  ASSERT_EQ(rival.race["race"], cy.race["race"]);

  // A rival who never moves costs only the grace.
  cy.solve();
  loop.advance(2s);
  settle();
  EXPECT_EQ(latest(cy, "event_place")["you"]["points"], 2);

  await_boards({&rival == &ada ? &ben : &ada});
  loop.set_date(kStart + 60s);
  loop.advance(1s);
  settle();
  const Json last = news(olga);
  EXPECT_EQ(last["phase"], "finished");
  EXPECT_EQ(last["rounds_played"], 2);
  EXPECT_EQ(ada.refusal("new_game"), "accepted");
}

TEST_F(Events, AnArenaPausesThoseWhoNeverMoveUntilTheyComeBack) {
  arena({}, {&ada, &ben});
  await_boards({&ada, &ben});
  loop.advance(31s);
  settle();
  const Json idle = news(olga);
  for (const Json& row : idle["standings"]) EXPECT_EQ(row["status"], "paused");
  EXPECT_THAT(rows(news(olga)), ElementsAre("Ada 0", "Ben 0"));
  EXPECT_EQ(ada.ask("event_pause", {{"paused", false}})["you"]["status"], "waiting");
  join(ben);
  play({&ben, &ada});
  EXPECT_THAT(rows(olga.ask("event_end", {{"event", id}})), ElementsAre("Ben 2", "Ada 0"));
  EXPECT_EQ(stored()["phase"], "finished");
}

TEST_F(Events, AnEventStartsAtItsTimeAfterARestartAndTakesAPlayerOnceTheirOwnRaceIsOver) {
  create({{"format", "arena"}, {"public", true}, {"starts_at", (kStart + 1h).time_since_epoch().count()}},
         {&ada, &ben});
  EXPECT_EQ(get("/api/events")["events"][0]["players"], 2);
  restart();
  loop.set_date(kStart + 59min);
  Client& first = reload(ada);
  Client& second = reload(ben);
  second.ask("race_create", {{"level", "intermediate"}});
  second.ask("race_start");
  loop.advance(2min);
  EXPECT_EQ(news(first)["phase"], "running");
  EXPECT_TRUE(first.race.is_null());
  second.solve();
  loop.advance(1s);
  await_boards({&first, &second});
  EXPECT_EQ(second.race["event"], id);
}

TEST_F(Events, OnlyTheOrganiserDirectsAndNobodyHostsARound) {
  series({}, {&ada, &ben, &cy});
  await_boards({&ada, &ben, &cy});
  for (const char* op :
       {"event_start", "event_end", "event_kick", "event_chat", "event_mute", "race_end", "race_kick"}) {
    EXPECT_EQ(ada.refusal(op, {{"event", id}, {"player", ben.id}, {"enabled", false}, {"muted", true}}),
              "not_allowed");
  }
  EXPECT_EQ(player().refusal("race_join", {{"race", ada.race["race"]}, {"spectate", true}}), "not_allowed");
  olga.ask("event_kick", {{"event", id}, {"player", cy.id}});
  EXPECT_EQ(latest(cy, "event_kicked")["event"], id);
  EXPECT_EQ(cy.refusal("event_join", {{"event", id}}), "not_allowed");
  EXPECT_EQ(cy.refusal("new_game"), "accepted");
  ada.ask("event_leave");
  EXPECT_EQ(ada.refusal("event_leave"), "not_allowed");
  EXPECT_EQ(olga.ask("event_end", {{"event", id}})["phase"], "finished");
  EXPECT_THAT(rows(stored()), ElementsAre("Ben 0"));
  EXPECT_EQ(ada.refusal("event_join", {{"event", "NOSUCH"}}), "not_found");
}

TEST_F(Events, AModeratorCanEndOneAndABannedPlayerLeavesIt) {
  Client& moderator = account("moira");
  database()->query("UPDATE players SET moderator = 1 WHERE username = 'moira'");
  restart();
  id = reload(olga).ask("event_create", {{"name", "Cup"}, {"format", "arena"}, {"public", true}})["event"];
  join(reload(ada));
  Client& back = reload(moderator);
  back.ask("mod_ban", {{"player", ada.id}, {"reason", "spam"}});
  settle();
  EXPECT_THAT(rows(back.ask("event_end", {{"event", id}})), ElementsAre());
  EXPECT_THAT(get("/api/events")["events"], testing::IsEmpty());

  const Json logged = back.ask("mod_log")["actions"][0];
  EXPECT_EQ(logged["kind"], "end_event");
  EXPECT_EQ(logged["moderator"]["id"], moderator.id);
  EXPECT_EQ(logged["player"]["id"], olga.id);
  EXPECT_EQ(logged["former"], "Cup");
  EXPECT_EQ(back.refusal("mod_undo", {{"action", logged["action"]}}), "not_allowed");
}

TEST_F(Events, AMuteStillHoldsInTheLastRoomOnceTheEventIsOver) {
  create({{"format", "series"}, {"rounds", 1}}, {&ada, &ben});
  olga.ask("event_mute", {{"event", id}, {"player", ada.id}, {"muted", true}});
  olga.ask("event_start", {{"event", id}});
  play({&ada, &ben});
  ASSERT_EQ(news(ada)["phase"], "finished");
  EXPECT_EQ(ben.refusal("say", {{"text", "well played"}}), "accepted");
  EXPECT_EQ(ada.refusal("say", {{"text", "hello"}}), "not_allowed");
}

TEST_F(Events, RacersHearOnlyTheirRivalsAndTheOrganiserCanSilenceTheChat) {
  create({{"format", "series"}}, {&ada, &ben});
  olga.ask("say", {{"text", "welcome"}});
  olga.ask("event_start", {{"event", id}});
  await_boards({&ada, &ben});
  ada.ask("say", {{"text", "good luck"}});
  ada.solve();
  EXPECT_EQ(ada.ask("say", {{"text", "top left is safe"}})["aside"], true);
  EXPECT_THAT(heard(ben), ElementsAre("welcome", "good luck"));
  EXPECT_THAT(heard(olga), ElementsAre("good luck", "top left is safe"));
  EXPECT_THAT(heard(cy), ElementsAre());

  olga.ask("event_mute", {{"event", id}, {"player", ada.id}, {"muted", true}});
  EXPECT_EQ(ada.refusal("say", {{"text", "hello"}}), "not_allowed");
  olga.ask("event_chat", {{"event", id}, {"enabled", false}});
  EXPECT_EQ(ben.refusal("say", {{"text", "hello"}}), "not_allowed");
}

TEST_F(Events, ABigScreenSeesTheDelayedBoardsToTheirEnd) {
  arena({{"watch_delay_ms", 20'000}}, {&ada, &ben});
  await_boards({&ada, &ben});
  olga.ask("race_watch", {{"players", {ada.id}}});
  EXPECT_EQ(ben.refusal("race_watch", {{"players", {ada.id}}}), "not_allowed");
  const Json watched = olga.race["race"];
  ada.solve();
  ben.solve();
  await_boards({&ada, &ben});
  EXPECT_TRUE(latest(olga, "board").is_null());
  loop.advance(21s);
  EXPECT_EQ(latest(olga, "board")["status"], "won");
  EXPECT_NE(olga.race["race"], watched);
}

TEST_F(Events, ABadSettingIsRefusedWithItsCause) {
  const auto cut = [](int after, int keep) { return Json{{"after", after}, {"keep", keep}}; };
  const std::vector<std::pair<Json, std::string>> cases{
      {{{"name", " "}}, "name has 0 characters"},
      {{{"name", std::string(61, 'x')}}, "1 to 60"},
      {{{"format", "swiss"}}, "format"},
      {{{"rounds", 51}}, "rounds"},
      {{{"break_ms", -1}}, "break_ms"},
      {{{"duration_ms", 60'000}}, "duration_ms"},
      {{{"rounds", 3}, {"cuts", {cut(3, 2)}}}, "after round 3"},
      {{{"cuts", {cut(1, 1)}}}, "keep is 1"},
      {{{"cuts", {cut(1, 4), cut(2, 4)}}}, "keep fewer"},
      {{{"starts_at", 5}}, "starts_at"},
      {{{"format", "arena"}, {"duration_ms", 4'999}}, "duration_ms"},
      {{{"format", "arena"}, {"seed", "known"}}, "seed"},
      {{{"format", "arena"}, {"width", 60}, {"height", 60}, {"mines", 9}}, "3600 cells"}};
  for (auto [fields, cause] : cases) {
    fields.emplace("name", "Cup");
    fields.emplace("format", "series");
    const Json reply = olga.request("event_create", fields);
    EXPECT_EQ(reply["code"], "bad_settings") << fields;
    EXPECT_THAT(reply.value("message", ""), HasSubstr(cause));
  }
}

TEST_F(Events, TheStandingsArePagedAndTheCsvIsWholeAndHoldsNoFormula) {
  ada.ask("rename", {{"name", "=1+1,\"x\""}});
  create({{"format", "arena"}, {"max_players", 60}}, {&ada});
  for (int i = 0; i < 59; ++i) player().tell("event_join", {{"event", id}});
  EXPECT_EQ(ben.refusal("event_join", {{"event", id}}), "race_full");
  EXPECT_EQ(join(ada)["standings"].size(), 50);
  settle();
  EXPECT_EQ(stored()["more"], true);
  const Json rest = get("/api/events/" + id + "?page=2");
  EXPECT_EQ(rest["more"], false);
  EXPECT_EQ(rest["standings"][9]["rank"], 60);
  const std::string csv = fetch("/api/events/" + id + "?format=csv", {}).body;
  EXPECT_EQ(std::ranges::count(csv, '\n'), 61);
  EXPECT_THAT(csv, HasSubstr("\r\n1,\"'=1+1,\"\"x\"\"\",0,"));
  EXPECT_EQ(get("/api/events/NOSUCH")["http"], 404);
  EXPECT_THAT(get("/api/events")["events"], testing::IsEmpty());
  EXPECT_THAT(get("/api/players/" + ada.id + "/events")["events"], testing::IsEmpty());
}

TEST_F(Events, ALinkHasAPreviewInWhichNamesStayText) {
  create({{"format", "series"}, {"name", "\"><script>&"}}, {&ada});
  const std::string page = fetch("/event/" + id, {}).body;
  EXPECT_THAT(page, HasSubstr(R"(property="og:title" content="&quot;&gt;&lt;script&gt;&amp;")"));
  EXPECT_THAT(page, HasSubstr("series of 5 rounds: Intermediate, 1 player."));
  EXPECT_THAT(page, HasSubstr(R"( src="../assets/)"));
  EXPECT_THAT(fetch("/race/" + ben.ask("race_create")["race"].get<std::string>(), {}).body,
              HasSubstr("Race Ben"));
  const std::string game = cy.ask("new_game", {{"layout", {"*."}}})["game"];
  cy.reveal({1, 0});
  EXPECT_THAT(fetch("/game/" + game, {}).body, HasSubstr("Cy cleared 2×1 with 1 mine in"));
  const std::string whole = cy.ask("new_game", {{"layout", {".*."}}})["game"];
  cy.reveal({0, 0});
  cy.reveal({2, 0});
  const std::string retry = cy.ask("practice", {{"game", whole}, {"moves", 1}})["game"];
  ASSERT_EQ(cy.reveal({2, 0})["status"], "won");
  EXPECT_THAT(fetch("/game/" + retry, {}).body, HasSubstr("Cy played 3×1")) << "the time is of a part only";
  EXPECT_THAT(fetch("/game/g_unknown", {}).body, HasSubstr(R"(property="og:title" content="Minewire")"));
}

class PrivateEvents : public World {
 protected:
  PrivateEvents()
      : World({.rate_limits = false, .solver_threads = 1, .site_name = "Class 7", .invite_code = "otter"}) {}
};

TEST_F(PrivateEvents, APreviewHasOnlyTheNameOfTheSite) {
  const Json cup{{"name", "Secret cup"}, {"format", "series"}};
  const std::string id = player({{"invite", "otter"}}).ask("event_create", cup)["event"];
  const std::string page = fetch("/event/" + id, {}).body;
  EXPECT_EQ(page, fetch("/event/NOSUCH", {}).body);
  EXPECT_THAT(page, HasSubstr(R"(property="og:title" content="Class 7")"));
}

class RecurringEvents : public World {
 protected:
  RecurringEvents()
      : World({.rate_limits = false,
               .solver_threads = 1,
               .recurring_events = wire::recurrences_of(
                   R"({"name":"Hourly","format":"arena","duration_ms":60000,"every_ms":3600000})")}) {}

  Json listed() {
    settle();
    return get("/api/events")["events"];
  }
};

TEST_F(RecurringEvents, TheNextIsAlwaysOpenOnceAndAnEmptyOneLeavesNoPage) {
  const Json first = listed();
  ASSERT_EQ(first.size(), 1);
  EXPECT_EQ(first[0]["starts_at"], (kStart + 1h).time_since_epoch().count());
  restart();
  EXPECT_EQ(listed(), first);

  loop.set_date(kStart + 59min);
  loop.advance(70s);
  settle();  // the calendar may have been waiting for the database while the clock moved
  const Json both = listed();
  ASSERT_EQ(both.size(), 2);
  EXPECT_EQ(both[0]["phase"], "running");
  EXPECT_EQ(both[1]["starts_at"], (kStart + 2h).time_since_epoch().count());
  loop.advance(1min);
  EXPECT_EQ(listed(), Json::array({both[1]}));
  EXPECT_EQ(get("/api/events/" + first[0]["event"].get<std::string>())["http"], 404);
}

}  // namespace
}  // namespace minewire
