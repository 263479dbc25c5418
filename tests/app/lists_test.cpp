#include <cmath>
#include <map>
#include <random>
#include <set>

#include "server/game/placement.hpp"
#include "server/store/games.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/players.hpp"
#include "tests/app/world.hpp"

namespace minewire {
namespace {

// Wins go straight into the database here, so that a test can choose how each was played.
class StoredWins : public World {
 protected:
  struct Win {
    std::string player;
    Millis time = 20s;
    Millis ago{};
    bool flags = false;
    FirstClick first_click = FirstClick::opening;
    int idle_clicks = 0;
    Level level = Level::beginner8;
    std::optional<Day> daily_day;

    std::string game;  // these are filled in
    int bbbv = 0;
    int clicks = 0;
  };

  Win add(Win win) {
    settle();
    const auto connection = database();
    connection->transact([&] { store::add_game(*connection, play(win)); });
    return win;
  }

  Finish play(Win& win) {
    win.game = fmt::format("g_{}", ++games_);
    const BoardCode code{
        {size_of(win.level), mines_of(win.level), win.first_click}, seed_from_text(win.game), {}};
    const auto layout = std::make_shared<const Layout>(place_mines(code));
    Game game({win.game}, {.spec = code.spec, .day = win.daily_day});
    game.lay(layout, code);
    game.play({Action::reveal, {}}, {});
    for (int i = 0; i < win.idle_clicks; ++i) game.play({Action::chord, {}}, {});
    for (const bool mines : {true, false}) {
      for (int index = 0; index < layout->size().cells() && !game.over(); ++index) {
        if (layout->is_mine(index) != mines || is_number(game.board().at(index)) || (mines && !win.flags)) {
          continue;
        }
        game.play({mines ? Action::set_flag : Action::reveal, layout->size().point(index)},
                  Instant(win.time));
      }
    }
    win.bbbv = game.statistics().bbbv;
    win.clicks = game.clicks();
    return judge(game, {win.player}, kStart - win.ago);
  }

  static Json column(const Json& rows, const char* field) {
    Json values = Json::array();
    for (const Json& row : rows) values.push_back(row.value(field, Json()));
    return values;
  }

  Json board(const std::string& query) { return get("/api/leaderboard?level=beginner8&" + query); }
  Json games_on(const std::string& query) { return column(board(query)["entries"], "game"); }
  Json history(const std::string& query) {
    return column(get(fmt::format("/api/players/{}/games?{}", ada.id, query))["games"], "game");
  }

  Client& ada = player({{"name", "Ada"}});
  Client& ben = player({{"name", "Ben"}});

 private:
  int games_ = 0;
};

// Every leaderboard is compared with one that is worked out from the wins themselves.
class EveryList : public StoredWins {
 protected:
  struct View {
    std::string by;
    bool no_flag;
    std::optional<FirstClick> first_click;
    bool accounts;
    std::string period;
    Day from;
    Day until;
  };

  EveryList() {
    std::vector players{ada.id, ben.id, player().id, account("cleo").id, account("dora").id};
    accounts = {players[3], players[4]};
    settle();
    std::mt19937 random(1);
    const auto connection = database();
    connection->transact([&] {
      for (int i = 0; i < 130; ++i) {
        wins.push_back({.player = players[random() % players.size()],
                        .time = Millis(5'000 + random() % 40 * 500),
                        .ago = 2h * i,
                        .flags = random() % 3 > 0,
                        .first_click = random() % 2 == 0 ? FirstClick::safe : FirstClick::opening,
                        .idle_clicks = static_cast<int>(random() % 5)});
        const Finish finish = play(wins.back());
        store::add_game(*connection, finish);
        if (finish.unranked) wins.pop_back();
      }
    });
  }

  static double score(const Win& win, const std::string& by) {
    const auto time = static_cast<double>(win.time.count());
    if (by == "time") return time;
    if (by == "efficiency") return -1.0 * win.bbbv / win.clicks;
    return -win.bbbv / (by == "stnb" ? std::pow(time, 1.7) : time);
  }

  Json expected(const View& view) const {
    std::vector<Win> sorted = wins;
    std::ranges::sort(sorted, {}, [&](const Win& win) { return std::pair(score(win, view.by), -win.ago); });
    Json games = Json::array();
    std::set<std::string> listed;
    for (const Win& win : sorted) {
      if (kStart - win.ago < view.from || kStart - win.ago >= view.until) continue;
      if ((view.no_flag && win.flags) || (view.accounts && !accounts.contains(win.player))) continue;
      if (view.first_click.value_or(win.first_click) != win.first_click) continue;
      if (listed.insert(win.player).second) games.push_back(win.game);
    }
    return games;
  }

  void check(const View& view) {
    std::string query = fmt::format("by={}&nf={}&accounts={}&period={}&day={}&player={}", view.by,
                                    view.no_flag, view.accounts, view.period, to_date(view.from), ada.id);
    if (view.first_click) query += fmt::format("&first_click={}", name_of(*view.first_click));
    const Json body = board(query);
    EXPECT_EQ(column(body["entries"], "game"), expected(view)) << query;
    Json own;
    for (const Json& entry : body["entries"]) own = entry["player"]["id"] == ada.id ? entry : own;
    EXPECT_EQ(body.value("own", Json()), own) << query;
  }

  void check_all() {
    using std::chrono::days;
    const Day monday = day_of(kStart) - days(2);
    for (const char* by : {"time", "bbbv_s", "efficiency", "stnb"}) {
      for (int narrowing = 0; narrowing < 12; ++narrowing) {
        const auto first_click = narrowing < 8 ? std::optional(FirstClick(narrowing / 4)) : std::nullopt;
        const auto check_span = [&](const char* period, Day from, int length) {
          check({by, (narrowing & 1) != 0, first_click, (narrowing & 2) != 0, period, from,
                 from + days(length)});
        };
        check_span("all", monday - days(100), 200);
        check_span("week", monday, 7);
        check_span("day", monday, 1);
        check_span("week", monday - days(7), 7);
        check_span("day", monday - days(1), 1);
      }
    }
  }

  std::vector<Win> wins;
  std::set<std::string> accounts;
};

TEST_F(EveryList, HasEachPlayersBestWin) {
  check_all();
}

TEST_F(EveryList, OutlastsItsEntries) {
  const auto count = [&] {
    return database()->query_value<int>("SELECT COUNT(*) FROM entries WHERE span > 0");
  };
  EXPECT_GT(count(), 0);
  loop.leap(14 * 24h);
  settle();
  settle();
  EXPECT_EQ(count(), 0);
  check_all();
}

TEST_F(EveryList, TakesInTheWinsOfAnEarlierReleaseOnceItsNodesHaveStopped) {
  for (const char* statement :
       {"DELETE FROM entries", "UPDATE games SET nf = 0", "INSERT INTO meta VALUES ('entered_up_to', '')",
        "INSERT INTO nodes (id, url, beat) VALUES (999, 'ws://earlier', 0)"}) {
    database()->query(statement);
  }
  restart();
  settle();
  EXPECT_EQ(board("by=stnb")["incomplete"], true);
  EXPECT_EQ(games_on("by=stnb").size(), 0);
  EXPECT_EQ(games_on("by=time").size(), 5);

  database()->query("DELETE FROM nodes WHERE id = 999");
  for (int turn = 0; turn < 10; ++turn) settle();
  EXPECT_FALSE(board("by=stnb").contains("incomplete"));
  check_all();
}

TEST_F(EveryList, FollowsASignUpASignInABanAndADeletion) {
  ada.ask("sign_up", {{"username", "ada"}, {"password", "correct horse"}});
  accounts.insert(ada.id);
  const std::string guest = ben.id;
  ben.ask("sign_in", {{"username", "cleo"}, {"password", "correct horse"}, {"bring_games", true}});
  for (Win& win : wins) win.player = win.player == guest ? ben.id : win.player;
  check_all();

  const auto connection = database();
  connection->transact([&] {
    connection->query("UPDATE players SET banned = 1 WHERE id = $1", {ben.id});
    store::rebuild_entries(*connection, {ben.id});
    store::delete_player(*connection, {ada.id});
  });
  add({.player = ben.id, .time = 4s});
  std::erase_if(wins, [&](const Win& win) { return win.player == ben.id || win.player == ada.id; });
  check_all();
  EXPECT_EQ(connection->query_value<int>("SELECT COUNT(*) FROM entries WHERE player = $1", {ada.id}), 0);
}

TEST_F(StoredWins, APlayerFindsTheirRowPastTheFirstPage) {
  settle();
  const auto connection = database();
  connection->transact([&] {
    for (int i = 0; i < 60; ++i) {
      const PlayerId rival{fmt::format("p_{}", i)};
      store::add_player(*connection, {rival, "Rival"}, store::kLoneNode, kStart);
      for (const bool flags : {true, false}) {
        Win win{.player = rival.text, .time = 30s + Millis(i), .flags = flags, .level = Level::intermediate};
        store::add_game(*connection, play(win));
      }
    }
  });
  add({.player = ada.id, .time = 90s, .level = Level::intermediate});
  for (const char* narrowing : {"", "first_click=opening"}) {
    const std::string path =
        fmt::format("/api/leaderboard?level=intermediate&{}&player={}", narrowing, ada.id);
    EXPECT_EQ(get(path)["own"]["rank"], 61);
    EXPECT_EQ(get(path)["more"], true);
    const Json second = get(path + "&page=2");
    EXPECT_EQ(second["entries"].size(), 11);
    EXPECT_EQ(second["entries"].back(), second["own"]);
  }
}

TEST_F(StoredWins, AnOpenDailyBoardKeepsIts3BVFromListsTrendsAndSorting) {
  const Win other = add({.player = ada.id, .ago = 1h});
  const Win daily = add({.player = ada.id, .daily_day = day_of(kStart)});
  const Json entry = get("/api/leaderboard?level=daily&by=efficiency")["entries"].at(0);
  for (const char* field : {"bbbv", "bbbv_s", "efficiency", "stnb"}) {
    EXPECT_FALSE(entry.contains(field)) << field;
  }
  const std::string trends = fmt::format("/api/players/{}/trends?list=daily", ada.id);
  EXPECT_EQ(get(trends)["bests"].size() + get(trends)["days"].size(), 0);
  for (const char* order : {"sort=bbbv", "sort=bbbv&order=asc", "sort=bbbv_s", "sort=efficiency&order=asc"}) {
    EXPECT_EQ(history(order), (Json{other.game, daily.game})) << order;
  }
  EXPECT_THAT(fetch(fmt::format("/api/players/{}/games?format=csv", ada.id), {}).body,
              testing::HasSubstr(fmt::format(",20000,{},,,,,,true\r\n", daily.clicks)));
  EXPECT_EQ(get("/api/games/" + daily.game + "/ghost")["http"], 404);

  loop.leap(30 * 24h);
  settle();
  EXPECT_EQ(get("/api/leaderboard?level=daily&by=efficiency&day=2030-01-02")["entries"].at(0)["bbbv"],
            daily.bbbv);
  EXPECT_EQ(get(trends)["bests"].size(), 1);
}

TEST_F(StoredWins, HistoryIsFilteredAndSorted) {
  const Win slow = add({.player = ada.id, .time = 900s, .ago = 3h, .flags = true, .idle_clicks = 500});
  const Win quick = add({.player = ada.id, .time = 5s, .ago = 2h});
  const Win large = add({.player = ada.id, .time = 300s, .ago = 1h, .level = Level::expert});
  ada.ask("new_game", {{"layout", {"*."}}});
  const Json lost = ada.reveal({0, 0})["game"];

  EXPECT_EQ(history("order=asc"), (Json{slow.game, quick.game, large.game, lost}));
  EXPECT_EQ(history("status=lost"), Json::array({lost}));
  EXPECT_EQ(history("ranked=true&sort=time"), (Json{quick.game, large.game, slow.game}));
  EXPECT_EQ(history("level=beginner8&sort=efficiency"), Json::array({quick.game, slow.game}));
  EXPECT_EQ(history("nf=true&sort=bbbv"), Json::array({large.game, quick.game}));
  EXPECT_EQ(history("sort=bbbv_s&order=asc"), (Json{slow.game, large.game, quick.game, lost}));
  EXPECT_EQ(history("kind=race").size() + history("no_guess=true").size(), 0);
  EXPECT_THAT(get("/api/players/" + ada.id + "/games?sort=luck")["message"],
              testing::HasSubstr("efficiency"));
}

TEST_F(StoredWins, HistoryIsSavedAsCsv) {
  const Win win = add({.player = ada.id, .time = 10s, .ago = 1h, .flags = true});
  add({.player = ada.id, .time = 300s, .level = Level::expert});
  const net::HttpResponse file = fetch("/api/players/" + ada.id + "/games?format=csv&level=beginner8", {});
  EXPECT_EQ(file.content_type, "text/csv; charset=utf-8");
  EXPECT_THAT(file.body,
              testing::StartsWith(fmt::format(
                  "game,ended_at,kind,level,width,height,mines,first_click,no_guess,status,ranked,"
                  "unranked,time_ms,clicks,bbbv,solved_bbbv,bbbv_s,efficiency,stnb,nf\r\n"
                  "{0},2030-01-02 11:00:00,solo,beginner8,8,8,10,opening,false,won,true,,10000,{1},{2},"
                  "{2},{3},{4},",
                  win.game, win.clicks, win.bbbv, win.bbbv / 10.0, 1.0 * win.bbbv / win.clicks)));
  EXPECT_EQ(std::ranges::count(file.body, '\n'), 2);
}

TEST_F(EveryList, TrendsHaveTheBestForEach3BVAndTheMeansOfEachDay) {
  std::map<int, Millis> bests;
  std::map<std::string, std::pair<int, Millis>> days;
  for (const Win& win : wins) {
    if (win.player != ada.id) continue;
    Millis& best = bests.try_emplace(win.bbbv, win.time).first->second;
    best = std::min(best, win.time);
    auto& [count, total] = days[to_date(day_of(kStart - win.ago))];
    ++count;
    total += win.time;
  }
  const Json trends = get("/api/players/" + ada.id + "/trends?list=beginner8/classic");
  ASSERT_EQ(trends["bests"].size(), bests.size());
  for (const Json& best : trends["bests"]) EXPECT_EQ(best["time_ms"], bests.at(best["bbbv"]).count());
  ASSERT_EQ(trends["days"].size(), days.size());
  for (const Json& day : trends["days"]) {
    const auto [count, total] = days.at(day["day"]);
    EXPECT_EQ((Json{day["wins"], day["mean_ms"]}), (Json{count, total.count() / count}));
  }
}

TEST_F(StoredWins, AGhostHasAGamesProgressButNotItsMines) {
  ada.ask("new_game", {{"layout", {"...*.", "...*."}}});
  ada.reveal({0, 1});
  loop.leap(2s);
  ada.reveal({0, 0});
  ada.reveal({4, 0});
  loop.leap(1s);
  const std::string game = ada.reveal({4, 1})["game"];
  const Json ghost = get("/api/games/" + game + "/ghost");
  EXPECT_EQ(ghost["progress"], Json::parse("[[0,6],[2000,7],[3000,8]]"));
  EXPECT_EQ(ghost["start"], (Json{{"x", 0}, {"y", 1}}));
  EXPECT_EQ((Json{ghost["status"], ghost["time_ms"], ghost["clicks"], ghost["solved_bbbv"]}),
            (Json{"won", 3000, 4, 3}));
  EXPECT_THAT(ghost.dump(), testing::Not(testing::HasSubstr("*")));
}

}  // namespace
}  // namespace minewire
