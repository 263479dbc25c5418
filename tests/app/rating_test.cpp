#include "tests/app/world.hpp"

namespace minewire {
namespace {

class Ratings : public World {
 protected:
  void start(Client& host, Client& guest) {
    const Json room = host.ask("race_create", {{"level", "intermediate"}})["race"];
    guest.ask("race_join", {{"race", room}});
    host.ask("race_start");
    loop.advance(3s);
    guest.ask("flag", {{"x", 0}, {"y", 0}});
  }

  // What the winner gains.
  int beat(Client& winner, Client& loser) {
    start(winner, loser);
    loser.ask("race_leave");
    winner.solve();
    winner.await_finish();
    const Json changes = winner.column("rating_change");
    winner.ask("race_leave");
    return std::max(changes[0], changes[1]);
  }

  Json names(const std::string& query) {
    const Json entries = get("/api/ratings?" + query)["entries"];
    Json found = Json::array();
    for (const Json& entry : entries) found.push_back(entry["player"]["name"]);
    return found;
  }

  void set_rating(const Client& player, double rating, double deviation) {
    database()->query("UPDATE ratings SET rating = $2, deviation = $3 WHERE player = $1",
                      {player.id, rating, deviation});
  }

  Client& ada = account("Ada");
  Client& ben = account("Ben");
};

TEST_F(Ratings, ARaceThatNobodyClearsIsNotRated) {
  start(ada, ben);
  ada.ask("flag", {{"x", 0}, {"y", 0}});
  for (Client* racer : {&ben, &ada}) racer->ask("race_leave");
  settle();
  EXPECT_EQ(get("/api/players/" + ada.id + "/games")["games"].size(), 1);
  EXPECT_EQ(names(""), Json::array());
}

TEST_F(Ratings, ARematchCountsForLessForAWeek) {
  Client& eve = account("Eve");
  const auto gain_among_equals = [&](Client& loser) {
    for (const Client* racer : {&ada, &loser}) set_rating(*racer, 1500, 350);
    return beat(ada, loser);
  };
  EXPECT_EQ(gain_among_equals(ben), 162);
  const int second = gain_among_equals(ben);
  EXPECT_LT(second, 150);
  EXPECT_LT(gain_among_equals(ben), second - 10);
  EXPECT_EQ(gain_among_equals(eve), 162);
  loop.leap(8 * 24h);
  EXPECT_EQ(gain_among_equals(ben), 162);
}

TEST_F(Ratings, ProvisionalOnesAreListedApart) {
  beat(ada, ben);
  set_rating(ben, 1400, 110);
  EXPECT_EQ(get("/api/players/" + ada.id)["provisional"], true);
  EXPECT_FALSE(get("/api/players/" + ben.id).contains("provisional"));
  EXPECT_EQ(names("provisional=false"), Json{"Ben"});
  EXPECT_EQ(names("provisional=true"), Json{"Ada"});
  EXPECT_EQ(names(""), Json::array({"Ben", "Ada"}));
}

}  // namespace
}  // namespace minewire
