#include "server/net/lane.hpp"

#include <gtest/gtest.h>

#include "tests/app/manual_loop.hpp"

namespace minewire {
namespace {

using std::chrono::microseconds;

// Time passes only when a task says that it took some.
struct TaskClock {
  using duration = microseconds;

  static duration now() { return spent; }

  static inline duration spent{};
};

class Lanes : public testing::Test {
 protected:
  void ask(char name, int micros) {
    lane.run(loop, [this, name, micros] {
      order += name;
      TaskClock::spent += microseconds(micros);
    });
  }

  void post_other_work() {
    loop.post([this] { order += '-'; });
  }

  ManualLoop loop;
  net::BasicLane<TaskClock> lane;
  std::string order;
};

TEST_F(Lanes, OrdinaryMovesNeverWait) {
  for (int i = 0; i < 1000; ++i) ask('m', 10);
  EXPECT_EQ(order, std::string(1000, 'm'));
}

TEST_F(Lanes, GiveOthersATurnAfterEachSliceAndKeepTheirOrder) {
  post_other_work();
  for (const char name : std::string("abcde")) ask(name, 300);
  ask('f', 0);
  EXPECT_EQ(order, "ab");
  post_other_work();
  loop.advance({});
  EXPECT_EQ(order, "ab-cd-ef");
  ask('g', 0);
  EXPECT_EQ(order, "ab-cd-efg");
}

TEST_F(Lanes, RestAfterALongTask) {
  ask('a', 5000);
  ask('b', 0);
  post_other_work();
  loop.advance({});
  EXPECT_EQ(order, "a-");
  loop.advance(Millis(1));
  EXPECT_EQ(order, "a-b");
}

}  // namespace
}  // namespace minewire
