#include <clocale>

#include <gmock/gmock.h>

#include "client/line/command.hpp"
#include "client/net/address.hpp"
#include "client/screen/viewport.hpp"
#include "client/state.hpp"
#include "client/text.hpp"
#include "client/walkthrough.hpp"
#include "client/wording.hpp"

namespace minewire::client {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using Pairs = std::vector<std::pair<std::string, std::string>>;

template <class Parser>
std::string complaint(Parser parse, std::string_view text) {
  try {
    parse(text);
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "no complaint";
}

std::vector<std::string> lines_of(std::string_view bytes) {
  LineSplitter splitter;
  for (const char& byte : bytes) splitter.feed({&byte, 1});
  splitter.finish();
  std::vector<std::string> lines;
  while (auto line = splitter.take()) lines.push_back(*line);
  return lines;
}

TEST(Address, ReadsEverySpellingOfAServer) {
  for (const auto& [text, url] : Pairs{{"example.org:9000", "http://example.org:9000"},
                                       {"example.org", "http://example.org:8080"},
                                       {" HTTP://Example.org/ ", "http://example.org"},
                                       {"https://example.org:443/#/records", "https://example.org"},
                                       {"ws://10.0.0.1:81/ws", "http://10.0.0.1:81"},
                                       {"wss://example.org/Mines/ws", "https://example.org/Mines"},
                                       {"http://[::1]", "http://[::1]"},
                                       {"[::1]:9000", "http://[::1]:9000"}}) {
    EXPECT_EQ(Address::parse(text).url(), url);
  }
}

TEST(Address, NamesWhatIsWrong) {
  for (const auto& [text, cause] : Pairs{{"ftp://example.org", "use http"},
                                         {"example.org:0", "the port"},
                                         {"example.org:65536", "the port"},
                                         {"example.org:", "the port"},
                                         {"", "the host"},
                                         {"::1", "in brackets"},
                                         {"ada@example.org", "the host"},
                                         {"example.org/a\r\nb", "its path"}}) {
    EXPECT_THAT(complaint(Address::parse, text), HasSubstr(cause)) << text;
  }
}

TEST(Invitation, IsACodeOrALinkThatAlsoNamesTheServer) {
  const Address server = Address::parse("https://example.org/mines");
  const Invitation linked = Invitation::parse(server.race_link("K7QM2X") + "?watch=1");
  EXPECT_EQ(linked.code, "K7QM2X");
  EXPECT_TRUE(linked.server == server);
  EXPECT_FALSE(Invitation::parse("k7qm2x").server);
  EXPECT_THAT(complaint(Invitation::parse, "https://example.org/"), HasSubstr("neither"));
}

TEST(Invitation, TellsAnEventsLinkFromARaces) {
  const Address server = Address::parse("https://example.org/race/club");
  for (const std::string& link : {server.event_link("H4WQ9C"), server.url() + "/event/H4WQ9C/screen"}) {
    const Invitation linked = Invitation::parse(link);
    EXPECT_TRUE(linked.is_event) << link;
    EXPECT_EQ(linked.code, "H4WQ9C");
    EXPECT_EQ(linked.server->url(), server.url());
  }
  EXPECT_FALSE(Invitation::parse("https://example.org/event/club/#/race/K7QM2X").is_event);
}

TEST(Invitation, CarriesTheCodeOfAPrivateServer) {
  Address server = Address::parse("https://example.org/mines");
  server.invite = "otter & owl?#/race/+1";
  EXPECT_EQ(Invitation::parse(server.race_link("K7QM2X")).server->invite, server.invite);
  for (const char* link : {"https://example.org/mines/race/K7QM2X?watch=1&invite=a%20b",
                           "https://example.org/mines/?invite=a%20b#/race/K7QM2X"}) {
    const Invitation linked = Invitation::parse(link);
    EXPECT_EQ(linked.code, "K7QM2X") << link;
    EXPECT_TRUE(linked.server == server) << link;
    EXPECT_EQ(linked.server->invite, "a b") << link;
  }
  EXPECT_EQ(Address::parse("https://example.org/#/?invite=otter").invite, "otter");
}

TEST(Command, IgnoresCaseCommasAndSpaces) {
  for (const char* line : {"reveal 3 14", "R 3,14", " Reveal\t(3, 14) ", "\uFEFFr\u00A003;14 # note"}) {
    EXPECT_TRUE(parse_command(line) == (Command{Verb::reveal, {3, 14}})) << line;
  }
  EXPECT_FALSE(parse_command(" ,, "));
}

TEST(Command, AFirstLetterIsEnough) {
  for (const auto& [line, verb] : Pairs{{"f 0 0", "flag"},
                                        {"c 0 0", "chord"},
                                        {"h", "hint"},
                                        {"t", "timer"},
                                        {"n", "new"},
                                        {"q", "quit"},
                                        {"?", "help"},
                                        {"help", "help"}}) {
    EXPECT_EQ(name_of(parse_command(line)->verb), verb);
  }
}

TEST(Command, KeepsWordsAndNamesAsTheyWereTyped) {
  EXPECT_EQ(parse_command("  SAY  Well, (almost) #1! ")->text, "Well, (almost) #1!");
  EXPECT_EQ(parse_command("host Mute Ada Byron")->choice, "mute");
  EXPECT_EQ(parse_command("host Mute Ada Byron")->text, "Ada Byron");
  EXPECT_THAT(complaint(parse_command, "say "), HasSubstr("needs some words"));
}

TEST(Command, NamesWhatIsWrong) {
  for (const auto& [line, cause] : Pairs{{"dig 1 2", "\"dig\" is no command"},
                                         {"r 1", "needs a column X and a row Y"},
                                         {"r a 2", "X is \"a\""},
                                         {"r 1 -2", "Y is \"-2\""},
                                         {"r 1 2.5", "Y is \"2.5\""},
                                         {"r 1 99999999999", "Y is"},
                                         {"r 1 2 3", "\"3\" is one word too many"},
                                         {"\x1B[2J", "\"?[2j\""},
                                         {std::string(kMaxLineBytes + 1, ' '), "longer than"}}) {
    EXPECT_THAT(complaint(parse_command, line), HasSubstr(cause));
  }
}

TEST(LineSplitter, ReadsAnyEditorsFile) {
  EXPECT_THAT(lines_of("a\r\n\r\nb\rc\nd"), ElementsAre("a", "", "b", "c", "d"));
  EXPECT_THAT(lines_of({"\xFF\xFEn\0\r\0\n\0q\0", 10}), ElementsAre("n", "q"));
  EXPECT_EQ(lines_of(std::string(5000, 'x')).front().size(), kMaxLineBytes + 1);
}

class Text : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr); }
  void TearDown() override { std::setlocale(LC_CTYPE, "C"); }
};

TEST_F(Text, LosesControlCharactersAndBrokenBytes) {
  EXPECT_EQ(printable("Zoë 地雷"), "Zoë 地雷");
  EXPECT_EQ(printable("a\x1B[2J\a\n\x7F\xC2\x9B\u2028z"), "a?[2J?????z");
  EXPECT_EQ(printable({"\x9B\xC0\x9B\0\xE5\x9C", 6}), "?????");
}

TEST_F(Text, IsAsciiOutsideAUtf8Locale) {
  std::setlocale(LC_CTYPE, "C");
  EXPECT_EQ(printable("Zoë 地雷"), "Zo? ??");
}

TEST_F(Text, IsMeasuredInColumns) {
  EXPECT_EQ(fit("地雷地", 5), "地雷 ");
  EXPECT_EQ(fit("e\u0301", 2), "e\u0301 ");
  EXPECT_THAT(wrap("one two three unbreakable", 7), ElementsAre("one two", "three", "unbreak", "able"));
  EXPECT_THAT(wrap("地雷", 0), ElementsAre("地", "雷"));
}

TEST(Wording, NeverFlatters) {
  EXPECT_EQ(seconds(12'999ms, 1), "12.9");
  EXPECT_EQ(seconds(5ms, 3), "0.005");
  EXPECT_EQ(percent(0.0001), 1);
  EXPECT_EQ(percent(0.9999), 99);
  EXPECT_EQ(describe(Identity{.name = "@Ada"}), "~@Ada");
}

TEST(Viewport, HoldsExpertAndARacesPanelIn80By24) {
  Viewport view;
  view.fit({30, 16}, {80, 24}, true);
  EXPECT_TRUE(view.cells == (Size{30, 16}));
  EXPECT_LE(view.right() + 1 + Viewport::kPanelWidth, 80);
}

TEST(Viewport, AlwaysShowsTheCursorWhereAClickFindsIt) {
  const Size board{100, 40};
  Viewport view;
  for (int step = 0; step < 2000; ++step) {
    const Size screen{24 + step * 7 % 200, 10 + step * 11 % 50};
    const Point cursor{step * 37 % board.width, step * 13 % board.height};
    view.fit(board, screen, step % 2 == 0);
    view.follow(board, cursor, step % 3);
    const Point shown{view.corner.x + 2 * (cursor.x - view.first.x), view.corner.y + cursor.y - view.first.y};
    ASSERT_TRUE(view.cell_at(shown) == cursor && view.cell_at({shown.x + 1, shown.y}) == cursor) << step;
    ASSERT_TRUE(screen.contains({view.right(), view.bottom()})) << step;
    ASSERT_TRUE(board.contains({view.first.x + view.cells.width - 1, view.first.y + view.cells.height - 1}));
    ASSERT_FALSE(view.cell_at({view.corner.x - 1, shown.y}) || view.cell_at({view.right(), shown.y}));
  }
}

TEST(State, RunsTheClockOnlyWhilePlaying) {
  const SteadyTime start;
  State state;
  state.apply(decode(R"({"type":"game","rows":[".."],"status":"playing","elapsed_ms":400})"), start);
  EXPECT_EQ(state.elapsed(start + 1s).count(), 1400);
  state.apply(decode(R"({"type":"timer","status":"paused","elapsed_ms":1500})"), start + 1s);
  EXPECT_EQ(state.elapsed(start + 9s).count(), 1500);
}

constexpr std::string_view kShownGame = R"({"type":"game","game":"A","rows":["1...."],"status":"playing"})";

TEST(State, DrawsNothingOfAnotherGame) {
  State state;
  state.apply(decode(kShownGame), {});
  EXPECT_FALSE(
      state.apply(decode(R"({"type":"update","game":"B","changes":[[1,0,"X"]],"status":"lost"})"), {}));
  EXPECT_FALSE(state.apply(decode(R"({"type":"hint","game":"B","changes":[[1,0,"F"]]})"), {}));
  EXPECT_FALSE(state.apply(decode(R"({"type":"game","game":"B","rows":["X"],"current":false})"), {}));
  EXPECT_EQ(state.game->board.row(0), "1....");
  EXPECT_TRUE(state.game_is(Status::playing));
  EXPECT_TRUE(state.apply(decode(R"({"type":"update","game":"A","changes":[[3,0,"F12"]]})"), {}));
  EXPECT_EQ(state.game->board.row(0), "1..F1");
}

TEST(Walkthrough, GoesFromANudgeThroughTheStepsAndOutlivesFlags) {
  State state;
  Walkthrough walkthrough;
  const auto hear = [&](std::string_view frame) {
    state.apply(decode(frame), {});
    walkthrough.follow(decode(frame), state);
  };
  hear(kShownGame);
  hear(R"({"type":"hint","kind":"safe","x":4,"y":0,"because":[[0,0]],"text":"So.","pattern":"1-2-1",
           "steps":[{"kind":"mine","x":1,"y":0,"text":"First.","pattern":"1-2"},{"kind":"mine","x":2,"y":0}]})");
  EXPECT_FALSE(walkthrough.slide()->at);
  EXPECT_THAT(walkthrough.slide()->text, HasSubstr("The 1-2-1 pattern."));
  walkthrough.next();
  hear(R"({"type":"update","changes":[[1,0,"F"]]})");
  EXPECT_EQ(walkthrough.slide()->title, "Step 1 of 2");
  EXPECT_EQ(walkthrough.slide()->text, "The 1-2 pattern. First.");
  walkthrough.next();
  walkthrough.next();
  EXPECT_TRUE(walkthrough.slide()->at == (Point{4, 0}));
  EXPECT_FALSE(walkthrough.has_next());
  hear(R"({"type":"update","changes":[[4,0,"1"]]})");
  EXPECT_EQ(walkthrough.slide(), nullptr);
}

TEST(Messages, PassOverWhatIsNewAndRefuseWhatIsBroken) {
  EXPECT_TRUE(decode(R"({"type":"fireworks","colour":3})").is<Ignored>());
  EXPECT_EQ(decode(R"({"type":"error","code":"new","message":"a\u001bb","more":[]})").error()->message,
            "a?b");
  EXPECT_THROW(decode("<html>"), std::runtime_error);
  EXPECT_THROW(decode(R"({"type":"update","changes":[[0,0,"\u001b[2J"]]})"), std::runtime_error);
  EXPECT_THROW(decode(R"({"type":"welcome","game":{"rows":["..","."]}})"), std::runtime_error);
}

TEST(Messages, AreValidUtf8WhateverWasTyped) {
  EXPECT_EQ(encode(request::Rename{.name = "Zo\xEB"}), "{\"op\":\"rename\",\"name\":\"Zo\uFFFD\",\"id\":1}");
}

}  // namespace
}  // namespace minewire::client
