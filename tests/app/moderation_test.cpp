#include "server/store/moderation.hpp"

#include "server/store/rulings.hpp"
#include "tests/app/world.hpp"

namespace minewire {
namespace {

class Moderation : public World {
 protected:
  explicit Moderation(bool limits = false)
      : World({.rate_limits = limits, .judge = false, .solver_threads = 1}) {
    appoint(mia, true);
  }

  void appoint(const Client& client, bool moderator) {
    const auto other = database();
    other->transact([&] { store::set_moderator(*other, {client.id}, moderator); });
  }

  // A ranked win's id. The seed is secret, so now and then a board is too easy to be ranked.
  std::string win(Client& client, Millis time) {
    client.ask("new_game", {{"level", "intermediate"}, {"no_guess", true}});
    client.reveal({8, 8});
    loop.leap(time);
    return client.solve()["result"]["ranked"] == true ? client.game["game"].get<std::string>()
                                                      : win(client, time);
  }

  Json times() {
    Json values = Json::array();
    const Json body = get("/api/leaderboard?level=intermediate&no_guess=true");
    for (const Json& entry : body.at("entries")) values.push_back(entry["time_ms"]);
    return values;
  }

  // What names the action to mod_undo.
  Json act(const std::string& op, const Json& fields) {
    return {{"action", mia.ask(op, fields)["action"]["action"]}};
  }
  Json ban(const Client& client) { return act("mod_ban", {{"player", client.id}, {"reason", "a program"}}); }
  std::string return_of(const Client& client) {
    return connect().refusal("hello", {{"protocol", 1}, {"token", client.token}});
  }
  Json name_of(const Client& client) { return get("/api/players/" + client.id)["player"]["name"]; }
  Json open_reports() { return mia.ask("mod_reports")["reports"]; }

  Client& mia = account("Mia");
  Client& eve = player({{"name", "Eve"}});
  Client& ben = player({{"name", "Ben"}});
  const Json kEve{{"username", "Eve"}, {"password", "correct horse"}};
};

TEST_F(Moderation, EveryRequestIsCheckedAgainstTheOperatorsLatestWord) {
  const Json fields{{"game", win(eve, 40s)}, {"player", eve.id}, {"reason", "why"},
                    {"name", "Other"},       {"report", 1},      {"action", 1}};
  EXPECT_EQ(mia.refusal("mod_log"), "accepted");
  appoint(mia, false);
  for (const char* op : {"mod_approve", "mod_reject", "mod_ban", "mod_mute", "mod_rename", "mod_close_report",
                         "mod_undo", "mod_held", "mod_reports", "mod_log", "mod_player"}) {
    EXPECT_EQ(ben.request(op, fields)["key"], "only_moderators") << op;
    EXPECT_EQ(mia.request(op, fields)["key"], "only_moderators") << op;
  }
  EXPECT_EQ(times(), Json{40000});
}

TEST_F(Moderation, ABanHoldsAtOnceAndItsUndoingRestoresEverything) {
  eve.ask("sign_up", kEve);
  win(eve, 30s);
  win(ben, 40s);
  eve.ask("race_join", {{"race", ben.ask("race_create")["race"]}});

  const Json action = ban(eve);
  EXPECT_EQ(eve.closed, net::CloseStatus::policy);
  EXPECT_EQ(ben.column("name"), Json{"Ben"});
  EXPECT_EQ(times(), Json{40000});
  EXPECT_EQ(return_of(eve), "banned");
  EXPECT_EQ(player().refusal("sign_in", kEve), "banned");
  EXPECT_EQ(player().refusal("sign_up", kEve), "username_taken");

  restart();
  EXPECT_EQ(return_of(eve), "banned");
  reload(mia).ask("mod_undo", action);
  EXPECT_EQ(return_of(eve), "accepted");
  EXPECT_EQ(times(), (Json{30000, 40000}));
}

TEST_F(Moderation, AWinThatEndsBeforeItsNodeHearsOfTheBanReachesNoList) {
  eve.ask("new_game", {{"level", "intermediate"}, {"no_guess", true}});
  eve.reveal({8, 8});
  loop.leap(40s);
  database()->query("UPDATE players SET banned = 1 WHERE id = $1", {eve.id});
  EXPECT_EQ(eve.solve()["status"], "won");
  EXPECT_EQ(times(), Json::array());
}

TEST_F(Moderation, ADeletionThatComesBeforeItsNodeHearsOfTheBanFreesNoUsername) {
  eve.ask("sign_up", kEve);
  database()->query("UPDATE players SET banned = 1 WHERE id = $1", {eve.id});
  EXPECT_EQ(eve.refusal("delete_account", {{"password", "correct horse"}}), "banned");
  EXPECT_EQ(player().refusal("sign_up", kEve), "username_taken");
}

TEST_F(Moderation, RulingsAreUndoneLatestFirst) {
  win(eve, 50s);
  const Json game{{"game", win(eve, 30s)}};
  const auto other = database();
  other->transact([&] { store::set_ruling(*other, {game["game"]}, store::Ruling::held); });
  EXPECT_EQ(mia.ask("mod_held")["results"][0]["game"], game["game"]);

  const Json approval = act("mod_approve", game);
  EXPECT_EQ(times(), Json{30000});
  EXPECT_EQ(mia.ask("mod_held")["results"].size(), 0);
  EXPECT_EQ(mia.request("mod_approve", game)["key"], "moderated_already");
  const Json rejection = act("mod_reject", game);
  EXPECT_EQ(times(), Json{50000});

  EXPECT_EQ(mia.request("mod_undo", approval)["key"], "undo_later_first");
  EXPECT_EQ(mia.ask("mod_undo", rejection)["action"]["undone_by"]["name"], "Mia");
  EXPECT_EQ(times(), Json{30000});
  mia.ask("mod_undo", approval);
  EXPECT_EQ(times(), Json{50000});
  EXPECT_EQ(mia.ask("mod_held")["results"].size(), 1);
  EXPECT_EQ(mia.request("mod_undo", approval)["key"], "moderated_already");
  EXPECT_EQ(mia.ask("mod_log", {{"player", eve.id}})["actions"].size(), 2);
}

TEST_F(Moderation, ARulingShowsInTheGameThatItsPlayerStillHas) {
  const Json game{{"game", win(eve, 30s)}};
  const Json rejection = act("mod_reject", game);
  const Json result = eve.ask("state")["result"];
  EXPECT_EQ(result["unranked"], "removed");
  EXPECT_FALSE(result.contains("standing"));
  mia.ask("mod_undo", rejection);
  EXPECT_EQ(eve.ask("state")["result"]["ranked"], true);

  restart();
  reload(mia).ask("mod_reject", game);
  EXPECT_EQ(reload(eve).game["result"]["unranked"], "removed") << "also if they were away";
}

TEST_F(Moderation, AnyoneOfACoopGameCanBeReportedWithIt) {
  ben.ask("race_join", {{"race", eve.ask("race_create", {{"mode", "coop"}, {"level", "expert"}})["race"]}});
  eve.ask("race_start");
  eve.ask("race_end");
  eve.await_finish();
  const auto report = [&](const Client& about) {
    return player().refusal("report",
                            {{"player", about.id}, {"game", eve.game["game"]}, {"reason", "spoils"}});
  };
  EXPECT_EQ(report(eve), "accepted");
  EXPECT_EQ(report(ben), "accepted");
  EXPECT_EQ(report(mia), "not_found");
}

TEST_F(Moderation, ABannedPlayersHeldResultsWaitForNobody) {
  const GameId game{win(eve, 30s)};
  const auto other = database();
  other->transact([&] { store::set_ruling(*other, game, store::Ruling::held); });
  const Json action = ban(eve);
  EXPECT_EQ(mia.ask("mod_held")["results"].size(), 0);
  mia.ask("mod_undo", action);
  EXPECT_EQ(mia.ask("mod_held")["results"].size(), 1);
}

TEST_F(Moderation, ALossCannotBeApproved) {
  eve.ask("new_game", {{"level", "expert"}});
  eve.lose();
  EXPECT_EQ(mia.request("mod_approve", {{"game", eve.game["game"]}})["key"], "never_ranked");
  EXPECT_EQ(mia.refusal("mod_approve", {{"game", "g_none"}}), "not_found");
  EXPECT_EQ(mia.ask("mod_log")["actions"].size(), 0);
}

TEST_F(Moderation, AModeratorDecidesNeitherAboutThemselvesNorToUnmakeAnother) {
  appoint(ben, true);
  EXPECT_EQ(mia.request("mod_ban", {{"player", ben.id}, {"reason", "a rival"}})["key"], "is_moderator");
  const Json game{{"game", win(mia, 30s)}};
  const Json rejection = ben.ask("mod_reject", game)["action"];
  EXPECT_EQ(mia.request("mod_approve", game)["key"], "own_case");
  EXPECT_EQ(mia.request("mod_undo", rejection)["key"], "own_case");
}

TEST_F(Moderation, ARenamedGuestKeepsTheNameUntilThatIsUndone) {
  eve.ask("race_join", {{"race", ben.ask("race_create")["race"]}});
  eve.ask("rename", {{"name", "Rude"}});
  const Json action = act("mod_rename", {{"player", eve.id}, {"name", "Kind"}});
  EXPECT_EQ(ben.column("name"), (Json{"Ben", "Kind"}));
  EXPECT_EQ(eve.request("rename", {{"name", "Rude"}})["key"], "name_locked");
  Client& again = player({{"token", eve.token}, {"name", "Rude"}});
  settle();
  EXPECT_EQ(name_of(eve), "Kind");

  mia.ask("mod_undo", action);
  settle();
  EXPECT_EQ(name_of(eve), "Rude");
  EXPECT_EQ(again.refusal("rename", {{"name", "Eve"}}), "accepted");
}

TEST_F(Moderation, ARenamedAccountSignsInByEitherName) {
  eve.ask("sign_up", kEve);
  EXPECT_EQ(mia.refusal("mod_rename", {{"player", eve.id}, {"name", "mia"}}), "username_taken");
  EXPECT_EQ(mia.request("mod_rename", {{"player", eve.id}, {"name", "two words"}})["key"], "username_form");
  const Json action = act("mod_rename", {{"player", eve.id}, {"name", "Kind"}});
  EXPECT_EQ(player().ask("sign_in", kEve)["player"]["name"], "Kind");
  EXPECT_EQ(player().refusal("sign_in", {{"username", "kind"}, {"password", "correct horse"}}), "accepted");
  EXPECT_EQ(ben.refusal("sign_up", kEve), "username_taken");

  mia.ask("mod_undo", action);
  EXPECT_EQ(mia.ask("mod_player", {{"player", "eve"}})["player"]["name"], "Eve");
  EXPECT_EQ(mia.refusal("mod_player", {{"player", "kind"}}), "not_found");
}

TEST_F(Moderation, AMuteHoldsAtOnceAndAcrossARestartUntilItRunsOut) {
  const Json line{{"text", "hello"}};
  eve.ask("race_create");
  eve.ask("say", line);
  mia.ask("mod_mute", {{"player", eve.id}, {"minutes", 5}});
  EXPECT_EQ(eve.request("say", line)["key"], "muted");
  restart();
  Client& again = reload(eve);
  EXPECT_EQ(again.request("say", line)["key"], "muted");
  loop.leap(5min);
  EXPECT_EQ(again.refusal("say", line), "accepted");
}

TEST_F(Moderation, AReportedLineIsOneThatThatPlayerSaid) {
  eve.ask("race_join", {{"race", ben.ask("race_create")["race"]}});
  const Json said = eve.ask("say", {{"text", " you are slow "}})["text"];
  eve.disconnect();
  EXPECT_EQ(mia.request("report", {{"player", ben.id}, {"line", said}, {"reason", "rude"}})["key"],
            "line_unknown");
  ben.ask("report", {{"player", eve.id}, {"line", said}, {"reason", "rude"}});
  EXPECT_EQ(open_reports()[0]["line"], "you are slow");
}

TEST_F(Moderation, AnExportHasOnesOwnCasesButNamesNoModeratorOrReporter) {
  ben.ask("report", {{"player", eve.id}, {"reason", "rude"}});
  mia.ask("mod_close_report", {{"report", open_reports()[0]["report"]}, {"reason", "Ben is right"}});
  mia.ask("mod_undo", act("mod_mute", {{"player", eve.id}, {"reason", "spam"}}));
  const Json data = get("/api/me", eve.token);
  EXPECT_EQ(data["actions"][0]["reason"], "spam");
  EXPECT_THAT(data.dump(), testing::Not(testing::ContainsRegex("\"(Mia|Ben)")));
  EXPECT_EQ(get("/api/me", ben.token)["reports"][0]["reason"], "rude");
}

TEST_F(Moderation, UndoingAMuteBringsBackTheOneBefore) {
  const Json subject{{"player", eve.id}};
  const Json first = mia.ask("mod_mute", {{"player", eve.id}, {"minutes", 5}})["action"];
  mia.ask("mod_undo", act("mod_mute", subject));
  EXPECT_EQ(mia.ask("mod_player", subject)["muted_until"], first["until"]);
  loop.leap(5min);
  EXPECT_FALSE(mia.ask("mod_player", subject).contains("muted_until"));
}

TEST_F(Moderation, AReportWaitsUntilItIsClosedOrItsPlayerIsBanned) {
  const std::string game = win(eve, 30s);
  ben.ask("report", {{"player", eve.id}, {"game", game}, {"reason", "fast"}});
  ben.ask("report", {{"player", eve.id}, {"game", game}, {"reason", " <b>too</b> fast "}});
  ASSERT_EQ(open_reports().size(), 1);
  const Json report = open_reports()[0];
  EXPECT_EQ((Json{report["reporter"]["name"], report["game"], report["reason"]}),
            (Json{"Ben", game, "<b>too</b> fast"}));

  const Json closing = act("mod_close_report", {{"report", report["report"]}});
  EXPECT_EQ(open_reports().size(), 0);
  mia.ask("mod_undo", closing);
  EXPECT_EQ(open_reports().size(), 1);
  ban(eve);
  EXPECT_EQ(open_reports().size(), 0);
}

TEST_F(Moderation, AReportHasToBeOfSomethingReal) {
  const auto refusal = [&](Json fields) {
    fields.emplace("player", eve.id);
    fields.emplace("reason", "why");
    return ben.refusal("report", fields);
  };
  EXPECT_EQ(refusal({{"player", "p_nobody"}}), "not_found");
  EXPECT_EQ(refusal({{"player", ben.id}}), "not_allowed");
  EXPECT_EQ(refusal({{"game", win(ben, 40s)}}), "not_found");
  EXPECT_EQ(refusal({{"line", "never said"}}), "not_found");
  for (const std::string& reason : {std::string(" "), std::string(501, 'x'), std::string("a\x1b[2J")}) {
    EXPECT_EQ(refusal({{"reason", reason}}), "bad_request");
  }
  EXPECT_EQ(open_reports().size(), 0);
}

TEST_F(Moderation, AReporterHasAtMostFiftyWaiting) {
  const auto report_someone = [&] {
    return ben.request("report", {{"player", player().id}, {"reason", "why"}});
  };
  for (int n = 0; n < 50; ++n) ASSERT_EQ(report_someone()["type"], "reported");
  EXPECT_EQ(report_someone()["key"], "reports_waiting");
  mia.ask("mod_close_report", {{"report", open_reports()[0]["report"]}});
  EXPECT_EQ(report_someone()["type"], "reported");
}

TEST_F(Moderation, CasesFollowAGuestsGamesToTheirAccount) {
  const Client& own = account("Evelyn");
  const Json rejection = act("mod_reject", {{"game", win(eve, 30s)}});
  eve.ask("report", {{"player", ben.id}, {"reason", "rude"}});
  eve.ask("sign_in", {{"username", "Evelyn"}, {"password", "correct horse"}, {"bring_games", true}});
  EXPECT_EQ(open_reports()[0]["reporter"]["id"], own.id);
  EXPECT_EQ(mia.ask("mod_undo", rejection)["action"]["player"]["id"], own.id);
  EXPECT_EQ(times(), Json{30000});
}

TEST_F(Moderation, ADeletedPlayerLeavesOnlyBlankLinesInTheLog) {
  ben.ask("report", {{"player", eve.id}, {"reason", "Eve is rude"}});
  const Json action = act("mod_rename", {{"player", eve.id}, {"name", "Evelyn"}, {"reason", "Eve is taken"}});
  eve.ask("delete_account");
  EXPECT_EQ(open_reports().size(), 0);
  const Json log = mia.ask("mod_log")["actions"];
  EXPECT_EQ(log[0]["player"]["deleted"], true);
  EXPECT_THAT(log.dump(), testing::Not(testing::HasSubstr("\"Eve")));
  EXPECT_EQ(mia.refusal("mod_undo", action), "not_found");
}

class LimitedModeration : public Moderation {
 protected:
  LimitedModeration() : Moderation(true) {}
};

TEST_F(LimitedModeration, ReportsAreLimited) {
  const Json report{{"player", eve.id}, {"reason", "why"}};
  for (int n = 0; n < 10; ++n) ben.ask("report", report);
  EXPECT_EQ(ben.refusal("report", report), "rate_limited");
  loop.leap(1min);
  EXPECT_EQ(ben.refusal("report", report), "accepted");
}

}  // namespace
}  // namespace minewire
