#include "tests/app/world.hpp"

namespace minewire {
namespace {

class Lessons : public World {
 protected:
  static Json lesson_move(const char* action, int x, int y) {
    return {{"action", action}, {"x", x}, {"y", y}};
  }

  // Solves the last step of the lesson on safe cells.
  static Json finish(Client& client) {
    const int steps = client.ask("lesson", {{"lesson", "safe"}})["steps"];
    const Json last = client.ask("lesson", {{"lesson", "safe"}, {"step", steps - 1}});
    return client.ask("lesson_move", lesson_move("chord", last["circled"][0][0], last["circled"][0][1]));
  }
};

TEST_F(Lessons, AMistakeIsExplainedAndShowsNoHiddenCell) {
  Client& ada = player();
  const Json step = ada.ask("lesson", {{"lesson", "flags"}});
  EXPECT_EQ(step["rows"], Json({"000000", "001121", "001...", "002...", "001..."}));
  const Json wrong = ada.ask("lesson_move", lesson_move("reveal", 3, 2));
  EXPECT_EQ(wrong["judgement"]["verdict"], "mine");
  EXPECT_EQ(wrong["judgement"]["proof"]["phrase"]["key"], "single_mine_one");
  EXPECT_EQ(wrong["rows"], step["rows"]);
  EXPECT_EQ(ada.ask("lesson_move", lesson_move("flag", 3, 2))["done"], true);
  EXPECT_EQ(ada.refusal("lesson_move", lesson_move("flag", 3, 2)), "game_over");
}

TEST_F(Lessons, LeaveTheCurrentGameAndItsRankingAlone) {
  Client& ada = player();
  ada.ask("new_game", {{"level", "expert"}});
  ada.reveal({15, 8});
  const Json before = ada.ask("state");
  ASSERT_EQ(before["rankable"], true);
  EXPECT_EQ(finish(ada)["done"], true);
  const Json after = ada.ask("state");
  for (const char* field : {"game", "rows", "status", "rankable"}) EXPECT_EQ(after[field], before[field]);
}

TEST_F(Lessons, OnlyTheLastStepMarksOneAsDoneAndThatOutlivesARestart) {
  Client& ada = player();
  ada.ask("lesson", {{"lesson", "flags"}});
  ada.ask("lesson_move", lesson_move("flag", 3, 2));
  finish(ada);
  finish(ada);
  restart();
  Client& again = reload(ada);
  EXPECT_EQ(again.ask("progress")["lessons"], Json::array({"safe"}));
  EXPECT_EQ(again.refusal("lesson_move", lesson_move("flag", 3, 2)), "no_game");
}

TEST_F(Lessons, BadRequestsAreRefusedAndLoseNothing) {
  Client& ada = player();
  ada.ask("lesson", {{"lesson", "flags"}});
  EXPECT_THAT(ada.request("lesson", {{"lesson", "juggling"}})["message"], testing::HasSubstr("one_two_one"));
  EXPECT_EQ(ada.refusal("lesson", {{"lesson", "flags"}, {"step", 99}}), "bad_request");
  EXPECT_EQ(ada.refusal("lesson", {{"lesson", "flags"}, {"step", -1}}), "bad_request");
  EXPECT_EQ(ada.refusal("lesson_move", lesson_move("flag", 6, 0)), "out_of_bounds");
  EXPECT_EQ(ada.refusal("lesson_move", lesson_move("count", 3, 2)), "bad_request");
  EXPECT_EQ(player().refusal("lesson_move", lesson_move("flag", 3, 2)), "no_game");
  EXPECT_EQ(ada.ask("lesson_move", lesson_move("flag", 3, 2))["done"], true);
}

}  // namespace
}  // namespace minewire
