#include "tests/app/world.hpp"

namespace minewire {
namespace {

class PrivateServer : public World {
 protected:
  PrivateServer()
      : World({.rate_limits = false, .solver_threads = 1, .site_name = "Class 7", .invite_code = "otter"}) {}

  std::string knock(const Json& code, const std::string& address = "home") {
    return connect(address).refusal("hello", {{"protocol", 1}, {"invite", code}});
  }

  Client& ada = player({{"invite", "otter"}});
};

TEST_F(PrivateServer, OnlyANewPlayerNeedsTheCode) {
  EXPECT_EQ(knock(nullptr), "invite_required");
  EXPECT_EQ(knock("Otter"), "invite_required");
  EXPECT_EQ(connect().refusal("hello", {{"protocol", 1}, {"token", "made up"}}), "bad_token");
  restart();
  EXPECT_EQ(reload(ada).frames.back()["site"], (Json{{"name", "Class 7"}, {"invite", "otter"}}));
}

TEST_F(PrivateServer, EveryRouteNeedsAPlayersToken) {
  const std::vector<std::string> routes{"/api/leaderboard", "/api/ratings", "/api/races", "/api/me",
                                        "/api/players/" + ada.id};
  for (const std::string& route : routes) {
    EXPECT_EQ(get(route)["http"], 401) << route;
    EXPECT_EQ(get(route, "otter")["http"], 401) << route;
    EXPECT_EQ(get(route, ada.token)["http"], 200) << route;
  }
  EXPECT_EQ(get("/api/players/p_nobody")["http"], 401);
  EXPECT_EQ(get("/healthz")["http"], 200);

  const Client& eve = player({{"invite", "otter"}});
  restart();
  database()->query("UPDATE players SET banned = 1 WHERE id = $1", {eve.id});
  EXPECT_EQ(get("/api/ratings", eve.token)["http"], 403);
  EXPECT_EQ(get("/api/ratings", ada.token)["http"], 200);
  reload(ada).ask("sign_out");
  EXPECT_EQ(get("/api/ratings", ada.token)["http"], 401);
}

TEST_F(PrivateServer, GuessingIsLimitedEvenWhenTheOtherLimitsAreOff) {
  for (int n = 0; n < 30; ++n) ASSERT_EQ(knock(nullptr), "invite_required");
  for (int n = 0; n < 20; ++n) ASSERT_EQ(knock(std::to_string(n)), "invite_required");
  EXPECT_EQ(knock("otter"), "rate_limited");
  EXPECT_EQ(knock("otter", "elsewhere"), "accepted");
  EXPECT_EQ(reload(ada).id, ada.id);
  loop.leap(10s);
  EXPECT_EQ(knock("otter"), "accepted");
}

class LookAlikes : public World {
 protected:
  Client& holder = account("Alice_Moor");
  Client& guest = player();
};

TEST_F(LookAlikes, AGuestCannotTakeOne) {
  for (const char* name :
       {"Alice_Moor", "alice_moor", "AIice_M00r", "A1ice_rnoor", "\u0410lic\u0435_\u041C\u043E\u043Er",
        "\u0391lice_M\u03BF\u03BFr", "\uFF21lice_Moor", "\U0001D400lice_Moor", "Al\u200Bice_Moor",
        "Ali\u0307ce_Moor", "Al\u00EDce_Moor", "\u1D00lice_Moor", "Alice_Moor \u2713", "Alice_Moor \u2705",
        "Alice _Moor."}) {
    EXPECT_EQ(guest.request("rename", {{"name", name}})["key"], "name_like_account") << name;
    const std::string given = player({{"name", name}}).frames.back()["player"]["name"];
    EXPECT_TRUE(given.starts_with("Guest ")) << name;
  }
  guest.ask("rename", {{"name", "Eve"}});
  EXPECT_EQ(player({{"token", guest.token}, {"name", "AIice_Moor"}}).frames.back()["player"]["name"], "Eve");
}

TEST_F(LookAlikes, NorCanAnAccount) {
  EXPECT_EQ(guest.refusal("sign_up", {{"username", "AIice_Moor"}, {"password", "correct horse"}}),
            "username_taken");
}

TEST_F(LookAlikes, OtherNamesAreFree) {
  for (const char* name : {"Alice", "Alice_Moor2", "Alicia_Moor", "Алиса", "地雷", "\U0001F4A3"}) {
    EXPECT_EQ(guest.ask("rename", {{"name", name}})["player"]["name"], name);
  }
}

class AccountKeys : public World {
 protected:
  Client& signed_in(const std::string& device, const char* password = "correct horse") {
    loop.leap(1s);
    Client& client = player();
    client.ask("sign_in", {{"username", "Ada"}, {"password", password}, {"device", device}});
    return client;
  }

  bool works(const Client& client) { return get("/api/me", client.token)["http"] == 200; }

  Json recover(const Json& given, const char* username = "ada") {
    return player().request(
        "recover", {{"username", username}, {"recovery_code", given}, {"new_password", "battery staple"}});
  }

  Client& ada = player();
  const std::string code =
      ada.ask("sign_up", {{"username", "Ada"}, {"password", "correct horse"}})["recovery_code"];
};

TEST_F(AccountKeys, ARecoveryCodeSetsThePasswordOnceAndSignsEveryoneOut) {
  account("Ben");
  EXPECT_EQ(recover("2222-2222-2222-2222-2222")["code"], "bad_credentials");
  EXPECT_EQ(recover(code, "ben")["code"], "bad_credentials");
  EXPECT_EQ(recover(code, "nobody")["code"], "bad_credentials");

  std::string typed = " " + code;
  std::ranges::replace(typed, '-', ' ');
  const Json next = recover(typed)["recovery_code"];
  EXPECT_EQ(ada.frames.back()["type"], "signed_out");
  EXPECT_EQ(connect().refusal("hello", {{"protocol", 1}, {"token", ada.token}}), "bad_token");
  EXPECT_EQ(signed_in("phone", "battery staple").id, ada.id);
  EXPECT_EQ(recover(code)["code"], "bad_credentials");
  EXPECT_EQ(recover(next)["type"], "recovery_code");
}

TEST_F(AccountKeys, OneWhoHasUsedUpTheirGuessesCanSignInAfterRecovering) {
  Client& forgetful = player();
  const Json wrong{{"username", "Ada"}, {"password", "what was it"}};
  while (forgetful.refusal("sign_in", wrong) == "bad_credentials") continue;
  recover(code);
  EXPECT_EQ(signed_in("phone", "battery staple").id, ada.id);
}

TEST_F(AccountKeys, ANewPasswordOrANewCodeEndsTheOldCode) {
  EXPECT_EQ(ada.refusal("new_recovery_code", {{"password", "a wrong one"}}), "bad_credentials");
  const Json second = ada.ask("new_recovery_code", {{"password", "correct horse"}})["recovery_code"];
  EXPECT_EQ(recover(code)["code"], "bad_credentials");
  const Json third = ada.ask(
      "change_password", {{"password", "correct horse"}, {"new_password", "another one"}})["recovery_code"];
  EXPECT_EQ(recover(second)["code"], "bad_credentials");
  EXPECT_EQ(recover(third)["type"], "recovery_code");
}

TEST_F(AccountKeys, TheHolderSeesAndEndsTheirOtherSignIns) {
  const Client& school = signed_in("school");
  Client& phone = signed_in("phone");
  const Json list = phone.ask("sign_ins")["sign_ins"];
  ASSERT_EQ(list.size(), 3);
  EXPECT_EQ((Json{list[0]["device"], list[0]["current"], list[1]["device"], list[1]["current"]}),
            (Json{"phone", true, "school", false}));

  const Json at_school{{"sign_in", list[1]["sign_in"]}};
  EXPECT_EQ(account("Ben").refusal("end_sign_in", at_school), "not_found");
  EXPECT_EQ(phone.refusal("end_sign_in", {{"sign_in", list[0]["sign_in"]}}), "not_found");
  EXPECT_EQ(phone.ask("end_sign_in", at_school)["sign_ins"].size(), 2);
  EXPECT_EQ(connect().refusal("hello", {{"protocol", 1}, {"token", school.token}}), "bad_token");
  EXPECT_TRUE(works(ada));

  EXPECT_EQ(phone.ask("end_sign_in")["sign_ins"].size(), 1);
  EXPECT_FALSE(works(ada));
  EXPECT_TRUE(works(phone));
  EXPECT_EQ(player().refusal("sign_ins"), "not_allowed");
}

}  // namespace
}  // namespace minewire
