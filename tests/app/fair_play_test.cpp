#include <cmath>

#include "server/solver/analysis.hpp"
#include "server/store/rulings.hpp"
#include "tests/app/world.hpp"

namespace minewire {
namespace {

class FairPlay : public World {
 protected:
  FairPlay() : World({.rate_limits = false, .solver_threads = 1}) {}

  // The seed is secret, so now and then a board is too easy to be ranked.
  template <class Play>
  Json win(Client& client, Play play) {
    client.ask("new_game", {{"level", "intermediate"}, {"no_guess", true}});
    client.reveal({8, 8});
    const Json result = play();
    return result.value("unranked", "") == "low_bbbv" ? win(client, play) : result;
  }

  Json win_in_one_burst(Client& client) {
    return win(client, [&] {
      loop.leap(30s);
      return client.solve()["result"];
    });
  }

  // A beginner, who goes to the nearest safe cell, and now and then stops to think. `adviser` asks about each
  // position.
  Json play_as_a_person(Client& client, Client* adviser = nullptr) {
    Point last{8, 8};
    for (int click = 0;; ++click) {
      if (adviser != nullptr) consult(*adviser, client);
      const auto way = [&](Point cell) { return std::hypot(cell.x - last.x, cell.y - last.y); };
      const Point next = std::ranges::min(next_step(client.board()).safe, {}, way);
      loop.leap(click % 3 == 0 ? 6000ms : 2000ms);
      const Json update = client.reveal(last = next);
      if (update.contains("result")) return update["result"];
    }
  }

  static Json consult(Client& adviser, const Client& about) {
    return adviser.ask("analyze", {{"rows", about.rows}, {"mines", 40}});
  }

  std::vector<SignalName> signals_of(const Client& client) {
    std::vector<SignalName> names;
    const auto [results, more] = store::find_held_results(*database(), {1});
    for (const store::HeldResult& held : results) {
      if (held.game != game_of(client)) continue;
      for (const Signal& signal : held.signals) names.push_back(signal.name);
    }
    return names;
  }

  std::optional<store::Ruling> rule(const Client& client, store::Ruling ruling) {
    std::optional<store::Ruling> before;
    const auto own = database();
    own->transact([&] { before = store::set_ruling(*own, game_of(client), ruling); });
    return before;
  }

  static GameId game_of(const Client& client) { return {client.game["game"].get<std::string>()}; }
  size_t waiting() { return store::find_held_results(*database(), {}).items.size(); }
  size_t listed(const std::string& query = "level=intermediate&no_guess=true") {
    return get("/api/leaderboard?" + query)["entries"].size();
  }

  Client& ada = player({{"name", "Ada"}});
  Client& ben = player({{"name", "Ben"}});
};

TEST_F(FairPlay, APersonsWinIsRanked) {
  const Json result = win(ada, [&] { return play_as_a_person(ada); });
  EXPECT_EQ(result["ranked"], true) << testing::PrintToString(signals_of(ada));
  EXPECT_FALSE(result.contains("held"));
  EXPECT_EQ(listed(), 1);
}

TEST_F(FairPlay, ASuspectWinIsHeldAndStaysInTheHistory) {
  const Json result = win_in_one_burst(ada);
  EXPECT_EQ(result["held"], true);
  EXPECT_EQ(result["ranked"], false);
  EXPECT_EQ(result["saved"], true);
  EXPECT_THAT(signals_of(ada), testing::Contains(SignalName::burst));
  EXPECT_EQ(listed(), 0);
  EXPECT_EQ(get("/api/players/" + ada.id + "/games")["games"][0]["held"], true);
  EXPECT_EQ(get("/api/games/" + game_of(ada).text)["result"]["held"], true);

  crash();
  EXPECT_EQ(reload(ada).game["result"]["held"], true);
}

TEST_F(FairPlay, ARulingListsOrRemovesAHeldWinAndCanBeUndone) {
  using store::Ruling;
  win_in_one_burst(ada);
  EXPECT_EQ(waiting(), 1);
  EXPECT_EQ(rule(ada, Ruling::ranked), Ruling::held);
  EXPECT_EQ(std::pair(listed(), waiting()), std::pair(size_t{1}, size_t{0}));
  EXPECT_EQ(get("/api/games/" + game_of(ada).text)["result"]["ranked"], true);
  EXPECT_EQ(rule(ada, Ruling::removed), Ruling::ranked);
  EXPECT_EQ(std::pair(listed(), waiting()), std::pair(size_t{0}, size_t{0}));
  EXPECT_EQ(rule(ada, Ruling::held), Ruling::removed);
  EXPECT_EQ(waiting(), 1);

  ada.ask("delete_account");
  EXPECT_EQ(database()->query_value<int>("SELECT COUNT(*) FROM held_results"), 0);
}

TEST_F(FairPlay, ADeclaredBotIsNotJudged) {
  EXPECT_EQ(win_in_one_burst(player({{"bot", true}}))["ranked"], true);
  EXPECT_EQ(listed("level=intermediate&no_guess=true&bots=true"), 1);
}

TEST_F(FairPlay, LuckAddsUpOverADaysGames) {
  const auto win_after_a_guess = [&] {
    return win(ada, [&] {
      // Until a corner is a guess, and a right one.
      while (analyze(ada.board()).probabilities[0].value_or(0) == 0 ||
             ada.reveal({0, 0}).contains("result")) {
        ada.ask("new_game", {{"level", "intermediate"}, {"no_guess", true}});
        ada.reveal({8, 8});
      }
      return play_as_a_person(ada);
    });
  };
  EXPECT_EQ(win_after_a_guess()["ranked"], true);
  EXPECT_GT(database()->query_value<double>("SELECT MAX(luck) FROM games"), 0);
  database()->query("UPDATE games SET luck = 100 WHERE luck > 0");
  EXPECT_EQ(win_after_a_guess()["held"], true);
  EXPECT_THAT(signals_of(ada), testing::ElementsAre(SignalName::lucky_run));
  loop.leap(25h);
  EXPECT_EQ(win_after_a_guess()["ranked"], true);
}

TEST_F(FairPlay, AskingTheSolverAsAnotherGuestIsASignal) {
  EXPECT_EQ(win(ada, [&] { return play_as_a_person(ada, &ben); })["held"], true);
  EXPECT_THAT(signals_of(ada), testing::Contains(SignalName::analysis));
}

TEST_F(FairPlay, AStrangerNeitherSpoilsADailyGameNorLearnsOfIt) {
  const Json start = ada.ask("daily_start")["start"];
  ada.ask("reveal", start);
  Json during;
  for (int i = 0; i < 10; ++i) during = consult(ben, ada);
  const Json position{{"rows", ada.rows}, {"mines", 40}};
  EXPECT_EQ(play_as_a_person(ada)["ranked"], true);
  Json after = ben.ask("analyze", position);
  after["id"] = during["id"];
  EXPECT_EQ(after, during);
}

TEST_F(FairPlay, AHeldDailyWinHasNoPlace) {
  const Json start = ada.ask("daily_start")["start"];
  ada.ask("reveal", start);
  play_as_a_person(ada, &ben);
  const Json entry = ada.ask("daily")["entry"];
  EXPECT_EQ(entry["held"], true);
  EXPECT_FALSE(entry.contains("rank"));
  EXPECT_EQ(listed("level=daily"), 0);
}

}  // namespace
}  // namespace minewire
