#include "server/store/batch.hpp"
#include "server/store/nodes.hpp"
#include "server/table/table.hpp"
#include "tests/app/world.hpp"

namespace minewire {
namespace {

class Saving : public World {
 protected:
  Saving() {
    ada.ask("new_game", {{"level", "expert"}, {"no_guess", true}});
    ada.reveal({8, 8});
  }

  // A move that changes nothing, and is logged all the same.
  static void fidget(Client& client, int moves) {
    for (int move = 0; move < moves; ++move) client.ask("chord", {{"x", 8}, {"y", 8}});
    client.frames.clear();
  }

  int64_t number(const std::string& sql) { return database()->query_value<int64_t>(sql).value_or(0); }
  int64_t journal_bytes() { return number("SELECT SUM(length(entries)) FROM journal"); }
  int64_t rows_written() {
    const std::string text = metrics();
    return std::stoll(text.substr(text.rfind("minewire_storage_rows_total ") + 28));
  }

  Client& ada = player();
};

TEST_F(Saving, AMoveCostsTheSameLateInALongGameAsEarly) {
  const auto cost_of_a_move = [&] {
    settle();
    const int64_t before = journal_bytes() + number("SELECT SUM(length(moves)) FROM held_moves");
    fidget(ada, 1);
    settle();
    return journal_bytes() + number("SELECT SUM(length(moves)) FROM held_moves") - before;
  };
  const int64_t early = cost_of_a_move();
  fidget(ada, 6'000);
  EXPECT_LE(early, 24);
  EXPECT_EQ(cost_of_a_move(), early + 2);  // the place in the log takes three bytes, and not one
}

TEST_F(Saving, ACrowdsMovesShareOneRow) {
  std::vector<Client*> crowd(20);
  for (Client*& one : crowd) {
    one = &player();
    one->ask("new_game", {{"level", "expert"}});
    one->reveal({8, 8});
  }
  settle();
  const int64_t pages = number("SELECT COUNT(*) FROM journal");
  const int64_t before = rows_written();
  settle();
  const int64_t of_settling = rows_written() - before;
  for (Client* one : crowd) fidget(*one, 1);
  settle();
  EXPECT_EQ(number("SELECT COUNT(*) FROM journal"), pages + 1);
  EXPECT_LT(rows_written() - before - 2 * of_settling, 10);
}

TEST_F(Saving, ACrashKeepsEveryMoveWhereverItWasStored) {
  fidget(ada, 300);  // too many for the journal
  settle();
  ada.solve(200);
  settle();
  loop.advance(61s);  // folded
  ada.solve(100);     // only in the journal
  const int clicks = [&] {
    settle();
    EXPECT_GT(journal_bytes(), 0);
    return static_cast<int>(ada.frames.size());
  }();
  crash();
  EXPECT_EQ(journal_bytes(), 0);

  Client& back = reload(ada);
  EXPECT_EQ(back.rows, ada.rows);
  const Json result = back.solve()["result"];
  EXPECT_EQ(result["unranked"], "interrupted");
  EXPECT_EQ(result["clicks"], 1 + 300 + clicks + back.frames.size() - 1);
}

TEST_F(Saving, WhatIsAppendedIsTrimmed) {
  for (int minute = 0; minute < 3; ++minute) {
    fidget(ada, 1);
    settle();
    loop.advance(61s);
    settle();
    EXPECT_EQ(number("SELECT COUNT(*) FROM journal"), 0);
  }
  EXPECT_EQ(number("SELECT COUNT(*) FROM held_moves"), 3);
  ada.ask("new_game");
  settle();
  EXPECT_EQ(number("SELECT COUNT(*) FROM held_moves"), 0);
  EXPECT_EQ(number("SELECT COUNT(*) FROM held_games"), 1);
}

TEST_F(Saving, DeletingAnAccountLeavesNothingOfItInTheJournalAndAllOfAnother) {
  settle();
  ada.ask("new_game", {{"level", "expert"}});
  ada.reveal({8, 8});
  settle();
  const int64_t adas = journal_bytes();
  Client& ben = player();
  ben.ask("new_game", {{"level", "expert"}});
  ben.reveal({8, 8});
  settle();
  const int64_t bens = journal_bytes() - adas;
  fidget(ada, 1);
  ada.ask("delete_account");
  EXPECT_EQ(journal_bytes(), bens);
  EXPECT_EQ(number("SELECT COUNT(*) FROM held_games"), 1);
  crash();
  EXPECT_EQ(reload(ben).rows, ben.rows);
}

TEST_F(Saving, DeletionAlsoClearsPagesThatOnlyOthersStillNeed) {
  settle();
  loop.advance(10s);
  Client& ben = player();
  ben.ask("new_game", {{"level", "expert"}});
  const int64_t before = journal_bytes();
  ben.reveal({8, 8});
  settle();
  const int64_t bens = journal_bytes() - before;
  fidget(ada, 1);
  settle();
  loop.advance(51s);
  settle();  // her moves have been folded, but not his
  ASSERT_GT(journal_bytes(), bens);
  ada.ask("delete_account");
  EXPECT_EQ(journal_bytes(), bens);
}

TEST_F(Saving, ACalendarThatIsSetBackGivesOneAttemptAtItsDailyBoard) {
  for (const Moment date : {kStart + 72h, kStart}) {
    loop.set_date(date);
    ada.ask("reveal", ada.ask("daily_start")["start"]);
    ada.ask("new_game");
    EXPECT_EQ(ada.refusal("daily_start"), "not_allowed");
  }
}

TEST_F(Saving, DatesFollowTheCalendarAndAGamesClockNeverJumps) {
  loop.advance(10s);
  loop.set_date(kStart + 72h);
  EXPECT_EQ(ada.ask("timer")["elapsed_ms"], 10'000);
  EXPECT_EQ(ada.ask("daily")["day"], "2030-01-05");
  restart();
  Client* back = &reload(ada);
  EXPECT_EQ(back->game["elapsed_ms"], 10'000);

  // Set back while the server is down, the clock goes on from the last move.
  fidget(*back, 1);
  restart();
  loop.set_date(kStart);
  back = &reload(ada);
  EXPECT_EQ(back->game["elapsed_ms"], 10'000);
  loop.set_date(kStart + 96h);
  const Json game = back->solve()["game"];
  EXPECT_EQ(get("/api/games/" + game.get<std::string>())["ended_at"],
            (kStart + 96h).time_since_epoch().count());
}

// These drive the store itself, as a second node would.
class Batches : public World {
 protected:
  Batches() {
    stored->transact([&] { node = store::join_nodes(*stored, "ws://other"); });
  }

  static store::Batch game_of(const std::string& id) {
    const Identity who{{id}, "Ada"};
    Table table(GameRecord{.id = {"g_of_" + id}, .terms = {.spec = {{4, 1}, 1}}}, who.id);
    table.lay(Layout({4, 1}, std::array{1}), std::nullopt);
    const Move move{Action::reveal, {0, 0}};
    table.play(who.id, {&move, 1}, {});
    store::Batch batch{.newcomers = {{who}}};
    batch.add({.who = who, .games = std::vector<store::HeldGame>{{table.game().record()}}});
    store::append_entry(batch.pages[0], who.id, table.id(), 0, table.game().record().log.bytes());
    return batch;
  }

  int moves_of(const std::string& id) {
    return store::find_player(*stored, {id}, {}).value().games.at(0).record.log.size();
  }

  std::unique_ptr<store::Database> stored = database();
  store::NodeId node = 0;
};

TEST_F(Batches, AreSafeToRepeatAndAFencedNodeWritesNothing) {
  store::Batch batch = game_of("p_repeated");
  store::commit(*stored, batch, node, {});
  store::Batch again;
  again.absorb_older(batch);
  store::commit(*stored, again, node, {});
  stored->transact([&] { store::leave_nodes(*stored, node); });
  EXPECT_EQ(moves_of("p_repeated"), 1);

  EXPECT_THROW(store::commit(*stored, game_of("p_too_late"), node, {}), store::Fenced);
  EXPECT_EQ(stored->query_value<int>("SELECT COUNT(*) FROM journal"), 0);
  EXPECT_FALSE(store::find_identity(*stored, {"p_too_late"}));
}

TEST_F(Batches, GoOnWithoutARowThatTheDatabaseRejects) {
  stored->query("CREATE UNIQUE INDEX one_of_each_name ON players (name)");
  store::Batch batch = game_of("p_accepted");
  batch.newcomers.push_back({{{"p_namesake"}, "Ada"}});
  batch.newcomers.push_back({{{"p_after_it"}, "Ben"}});
  EXPECT_EQ(store::commit(*stored, batch, node, {}).rejections.size(), 1);
  EXPECT_FALSE(store::find_identity(*stored, {"p_namesake"}));
  EXPECT_TRUE(store::find_identity(*stored, {"p_after_it"}));
  stored->transact([&] { store::leave_nodes(*stored, node); });
  EXPECT_EQ(moves_of("p_accepted"), 1);
}

}  // namespace
}  // namespace minewire
