#include "server/store/learning.hpp"
#include "tests/app/race.hpp"
#include "tests/puzzle/oracle.hpp"

namespace minewire {
namespace {

using testing::HasSubstr;

class Puzzling : public Race {
 protected:
  // A provably safe cell, or a covered one that is not.
  static Json answer_to(const Json& puzzle, bool right) {
    const Board board =
        Board::from_rows(puzzle.at("rows").get<std::vector<std::string>>(), puzzle.at("mines"));
    const oracle::Cells safe = oracle::certain_in(board).safe;
    int cell = 0;
    while (board.at(cell) != Cell::covered || safe.contains(cell) != right) ++cell;
    const auto [x, y] = board.size().point(cell);
    return {{"puzzle", puzzle.at("puzzle")}, {"x", x}, {"y", y}};
  }

  static Json answer(Client& client, const Json& puzzle, bool right) {
    return client.ask("puzzle_answer", answer_to(puzzle, right));
  }

  // The 1-2-1 leaves three cells safe, and the player opens one of its mines.
  static Json blunder(Client& client) {
    client.ask("new_game", {{"layout", {".*.*.", ".....", "....."}}});
    client.reveal({2, 2});
    return client.reveal({1, 0})["game"];
  }

  int count_rows(const std::string& table) const {
    return database()->query_value<int>("SELECT COUNT(*) FROM " + table).value();
  }

  const Json kMine{{"theme", "mine"}};
};

TEST_F(Puzzling, AnAnswerIsJudgedOnceAndComesWithItsProof) {
  for (const std::string theme : {"single", "1-1", "1-2", "1-2-1", "1-2-2-1", "chain", "count"}) {
    for (const bool right : {true, false}) {
      const Json puzzle = ada.ask("puzzle", {{"theme", theme}});
      EXPECT_EQ(ada.refusal("puzzle_answer", {{"puzzle", puzzle["puzzle"]}, {"x", 99}, {"y", 0}}),
                "out_of_bounds");
      EXPECT_EQ(ben.refusal("puzzle_answer", answer_to(puzzle, true)), "not_found");
      const Json result = answer(ada, puzzle, right);
      EXPECT_EQ(result["correct"], right);
      EXPECT_EQ(result["theme"], theme);
      EXPECT_EQ(result["rating"], 1500);
      EXPECT_THAT(result["safe"], testing::Contains(Json{result["hint"]["x"], result["hint"]["y"]}));
      EXPECT_EQ(ada.refusal("puzzle_answer", answer_to(puzzle, true)), "not_allowed");
    }
  }
}

TEST_F(Puzzling, AnUnknownThemeListsTheThemes) {
  EXPECT_THAT(ada.request("puzzle", {{"theme", "2-3"}})["message"].get<std::string>(),
              HasSubstr("single, 1-1, 1-2, 1-2-1, 1-2-2-1, chain, count, mine"));
  EXPECT_EQ(ada.ask("puzzle", {{"theme", " Chain "}})["theme"], "chain");
}

TEST_F(Puzzling, LeavesTheCurrentGameRankable) {
  ada.ask("new_game", {{"level", "expert"}});
  ada.reveal({5, 5});
  const Json before = ada.ask("state");
  answer(ada, ada.ask("puzzle"), true);
  const Json after = ada.ask("state");
  EXPECT_EQ(after["rankable"], true);
  EXPECT_EQ(after["game"], before["game"]);
  EXPECT_EQ(after["rows"], before["rows"]);
}

TEST_F(Puzzling, RatingsMoveApartAndThePuzzlesFollow) {
  const auto play = [&](Client& client, bool right) {
    int rating = 1500;
    int total = 0;
    for (int i = 0; i < 12; ++i) {
      const Json puzzle = client.ask("puzzle");
      const Json result = answer(client, puzzle, right);
      EXPECT_EQ(result["rating"].get<int>() > rating, right);
      EXPECT_EQ(result["rating_change"], result["rating"].get<int>() - rating);
      rating = result["rating"];
      total += puzzle["rating"].get<int>();
    }
    EXPECT_EQ(client.ask("progress")["rating"], rating);
    return total / 12;
  };
  EXPECT_GT(play(ada, true), play(ben, false) + 300);
}

TEST_F(Puzzling, ARatedPuzzleGoesToOthersWithItsNewRatingButNeverComesTwice) {
  const Json first = ada.ask("puzzle");
  answer(ada, first, false);
  EXPECT_GT(database()->query_value<double>("SELECT rating FROM puzzles"), first["rating"].get<double>());

  // It now suits everybody.
  database()->query("UPDATE puzzles SET rating = 1620");
  database()->query("UPDATE puzzle_skills SET rating = 1500");
  EXPECT_NE(ada.ask("puzzle")["rows"], first["rows"]);
  const Json again = ben.ask("puzzle");
  EXPECT_EQ(again["rows"], first["rows"]);
  EXPECT_EQ(again["rating"], 1620);

  // Not even after it was skipped.
  const Json other = ben.ask("puzzle");
  EXPECT_NE(other["rows"], first["rows"]);
  answer(ben, other, true);
  database()->query("UPDATE puzzle_skills SET rating = 1500");
  EXPECT_NE(ben.ask("puzzle")["rows"], first["rows"]);

  answer(ben, again, true);
  EXPECT_LT(database()->query_value<double>("SELECT rating FROM puzzles WHERE id = $1",
                                            {first["puzzle"].get<std::string>()}),
            1620);
}

TEST_F(Puzzling, AProgramIsRatedButRatesNoPuzzle) {
  Client& bot = player({{"bot", true}});
  EXPECT_GT(answer(bot, bot.ask("puzzle"), true)["rating"], 1500);
  EXPECT_EQ(count_rows("puzzles"), 0);
}

TEST_F(Puzzling, ASecondDeviceCannotAnswerAgainAndARestartLosesOnlyThePuzzle) {
  const Json fields = answer_to(ada.ask("puzzle"), true);
  ada.post("puzzle_answer", fields);
  Client& phone = player({{"token", ada.token}});
  EXPECT_EQ(phone.refusal("puzzle_answer", fields), "not_allowed");
  loop.run_until([&] { return phone.ask("progress")["rated_puzzles"] == 1; });

  const Json progress = phone.ask("progress");
  const Json open = phone.ask("puzzle");
  restart();
  Client& back = reload(phone);
  EXPECT_EQ(back.request("puzzle_answer", answer_to(open, true))["key"], "puzzle_gone");
  EXPECT_EQ(back.ask("progress")["patterns"], progress["patterns"]);
  EXPECT_EQ(back.ask("progress")["rating"], progress["rating"]);
}

TEST_F(Puzzling, ARunEndsAfterThreeMinutesOrThreeMissesAndKeepsItsBest) {
  EXPECT_EQ(ada.refusal("puzzle_run", {{"action", "read"}}), "not_found");
  Json run = ada.ask("puzzle_run");
  for (const bool right : {true, false, true}) run = answer(ada, run["next"], right)["run"];
  EXPECT_EQ(run["solved"], 2);
  EXPECT_EQ(run["lives"], 2);
  loop.advance(179s);
  EXPECT_EQ(ada.ask("puzzle_run", {{"action", "read"}})["next"], run["next"]);
  loop.advance(1s);
  run = answer(ada, run["next"], true)["run"];
  EXPECT_EQ(run, (Json{{"solved", 2},
                       {"lives", 2},
                       {"left_ms", 0},
                       {"over", true},
                       {"best", 2},
                       {"personal_best", true}}));

  run = ada.ask("puzzle_run");
  for (const bool right : {false, true, false, false}) run = answer(ada, run["next"], right)["run"];
  EXPECT_EQ(run, (Json{{"solved", 1},
                       {"lives", 0},
                       {"left_ms", 0},
                       {"over", true},
                       {"best", 2},
                       {"personal_best", false}}));
  EXPECT_EQ(ada.ask("progress")["best_run"], 2);
  EXPECT_EQ(ada.ask("progress")["rated_puzzles"], 0);
}

TEST_F(Puzzling, APuzzleOfAnEarlierRunScoresNothing) {
  const Json old = ada.ask("puzzle_run")["next"];
  ada.ask("puzzle_run");
  EXPECT_EQ(answer(ada, old, true)["run"]["solved"], 0);
  EXPECT_EQ(ada.ask("puzzle_run", {{"action", "end"}})["over"], true);
}

TEST_F(Puzzling, AMissedMistakeComesBackUntilItIsSolved) {
  EXPECT_EQ(ada.request("puzzle", kMine)["key"], "no_mistakes");
  std::vector<Json> games;
  for (int i = 0; i < 3; ++i) {
    games.push_back(blunder(ada));
    loop.advance(1s);
  }
  EXPECT_EQ(ben.refusal("puzzle", kMine), "not_found");
  const auto expect_next = [&](Client& client, int game, bool right) {
    const Json puzzle = client.ask("puzzle", kMine);
    EXPECT_EQ(puzzle["from_game"], games[game]);
    EXPECT_EQ(puzzle["rows"], (Json{".....", "11211", "00000"}));
    EXPECT_EQ(answer(client, puzzle, right)["correct"], right);
  };
  expect_next(ada, 2, false);
  expect_next(ada, 1, true);
  loop.advance(10min);
  restart();
  Client& back = reload(ada);
  expect_next(back, 2, false);
  expect_next(back, 0, true);
  expect_next(back, 2, true);
  EXPECT_EQ(back.refusal("puzzle", kMine), "not_found");
}

TEST_F(Puzzling, NoMistakeComesFromTheDailyBoardUntilItsDayEnds) {
  blunder(ada);
  database()->query("UPDATE games SET kind = 'daily', day = $1", {day_of(kStart)});
  EXPECT_EQ(ada.refusal("puzzle", kMine), "not_found");
  loop.leap(12h);
  EXPECT_EQ(ada.refusal("puzzle", kMine), "accepted");
}

TEST_F(Puzzling, ProgressHasEachPatternAndTheWeakest) {
  for (const auto& [time, right] : {std::pair{2s, true}, {9s, false}, {4s, true}}) {
    const Json puzzle = ada.ask("puzzle", {{"theme", "1-2"}});
    loop.advance(time);
    answer(ada, puzzle, right);
  }
  const Json progress = ada.ask("progress");
  EXPECT_EQ(progress["patterns"][2],
            (Json{{"theme", "1-2"}, {"tried", 3}, {"solved", 2}, {"reading_ms", 3000}}));
  EXPECT_EQ(progress["weakest"], "1-2");
  EXPECT_EQ(progress["provisional"], true);
}

TEST_F(Puzzling, ProgressFollowsAnAccountIntoItsExportAndItsDeletion) {
  const Json password{{"password", "correct horse"}};
  Client& owner = account("Owner");
  answer(owner, owner.ask("puzzle", {{"theme", "single"}}), true);
  answer(ada, ada.ask("puzzle", {{"theme", "single"}}), false);
  const Json rating = answer(ada, ada.ask("puzzle"), true)["rating"];
  blunder(ada);
  answer(ada, ada.ask("puzzle", kMine), false);
  for (const std::string& id : {ada.id, owner.id}) {
    const auto connection = database();
    connection->transact([&] { store::note_lesson(*connection, {id}, "flags", kStart); });
  }

  const Json welcome =
      ada.ask("sign_in", {{"username", "Owner"}, {"password", "correct horse"}, {"bring_games", true}});
  const Json data = get("/api/me", welcome["token"]);
  EXPECT_EQ(data["progress"]["rating"], rating);
  EXPECT_EQ(data["progress"]["lessons"], Json{"flags"});
  EXPECT_EQ(data["progress"]["patterns"][0]["tried"], 2);
  EXPECT_EQ(data["mistakes"].at(0)["solved"], false);

  const std::vector<std::string> tables{"lessons_done", "puzzle_skills", "puzzle_attempts", "puzzles_seen",
                                        "mistakes"};
  for (const std::string& table : tables) EXPECT_GT(count_rows(table), 0) << table;
  ada.ask("delete_account", password);
  for (const std::string& table : tables) EXPECT_EQ(count_rows(table), 0) << table;
}

TEST_F(Puzzling, AChosenGradeSurvivesRestartsAndIsInTheBoardsCode) {
  EXPECT_EQ(ada.refusal("new_game", {{"grade", "hard"}, {"no_guess", false}}), "bad_settings");
  EXPECT_EQ(ada.ask("new_game", {{"level", "intermediate"}, {"grade", "hard"}})["rankable"], false);
  restart();
  Client& second = reload(ada);
  second.reveal({4, 4});
  restart();
  Client& third = reload(second);
  EXPECT_EQ(third.game["grade"], "hard");
  third.solve();
  const Json result = third.ask("state")["result"];
  EXPECT_EQ(result["board_grade"], "hard");
  EXPECT_EQ(result["unranked"], "chosen_grade");
  EXPECT_EQ(third.ask("new_game", {{"code", result["code"]}})["grade"], "hard");
}

TEST_F(Puzzling, AnyNoGuessBoardTellsItsGradeAtTheEnd) {
  ada.ask("new_game", {{"level", "expert"}, {"no_guess", true}});
  ada.reveal({4, 4});
  restart();
  Client& back = reload(ada);
  EXPECT_FALSE(back.game.contains("grade"));
  EXPECT_EQ(back.game["rankable"], true);
  EXPECT_THAT(back.lose().at("board_grade"), testing::AnyOf("easy", "medium", "hard"));
}

}  // namespace
}  // namespace minewire
