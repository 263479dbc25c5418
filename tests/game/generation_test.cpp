#include <gmock/gmock.h>

#include "common/text.hpp"
#include "server/game/placement.hpp"
#include "tests/support/refused.hpp"

namespace minewire {
namespace {

using Rows = std::vector<std::string>;
using testing::HasSubstr;
using testing::StartsWith;

BoardCode code_for(int width, int height, int mines, std::string_view seed, Point start,
                   std::optional<FirstClick> first_click = {}) {
  return {make_spec(width, height, mines, first_click, false), seed_from_text(seed), start};
}

int64_t sum_of_squared_mine_indices(const Layout& layout) {
  int64_t sum = 0;
  for (int64_t index = 0; index < layout.size().cells(); ++index) {
    sum += layout.is_mine(index) ? index * index : 0;
  }
  return sum;
}

// These values were worked out by a separate implementation of docs/architecture.md. Players have shared
// these boards: if this fails, mend the code and not the test.
TEST(Golden, SeedsKeepTheirCodesAndLayouts) {
  const BoardCode beginner = code_for(9, 9, 10, "0", {4, 4});
  EXPECT_EQ(beginner.to_text(), "044gj00a00208qzcxdkfzj3f73cn4y3cdnmprhgx");
  EXPECT_EQ(place_mines(beginner).to_rows(),
            (Rows{"*...*..**", ".........", ".*.......", ".........", ".........", "......*.*", ".....*.*.",
                  "......*..", "........."}));

  const BoardCode dense = code_for(5, 5, 17, "18446744073709551615", {0, 0});
  EXPECT_EQ(dense.to_text(), "042ga00h04000b6v4rk5pke6brxm9nmmy4gzv6yn");
  EXPECT_EQ(place_mines(dense).to_rows(), (Rows{".****", "*.**.", "..*..", "**.**", "*****"}));

  const BoardCode expert = BoardCode::from_text("04f10033007ggzqn00565mqzmerrqbnd6tqgabdm");
  EXPECT_EQ(expert, code_for(30, 16, 99, "雷 wire", {15, 8}));
  EXPECT_EQ(sum_of_squared_mine_indices(place_mines(expert)), 7747078);

  const BoardCode largest = BoardCode::from_text("07zzyx9g03z01mtw85n8be07x6tkgj8ntvnv9hpq");
  EXPECT_EQ(sum_of_squared_mine_indices(place_mines(largest)), 42127363561366);
}

TEST(Code, ReadsTheSameHoweverItIsTyped) {
  EXPECT_EQ(BoardCode::from_text(" O44GJ-00A00-208QZ CXDKFZJ3F73CN4Y3CDNMPRHGX\r\n"),
            code_for(9, 9, 10, "0", {4, 4}));
}

TEST(Code, EveryTypingMistakeIsCaught) {
  const std::string good = code_for(30, 16, 99, "typo", {3, 3}).to_text();
  for (size_t i = 0; i < good.size(); ++i) {
    std::string wrong = good;
    wrong[i] = wrong[i] == '7' ? '8' : '7';
    EXPECT_THAT(refusal_of([&] { BoardCode::from_text(wrong); }), StartsWith("bad_settings: code"));
    EXPECT_THAT(refusal_of([&] { BoardCode::from_text(good.substr(0, i)); }),
                StartsWith("bad_settings: code"));
  }
}

TEST(Code, AForgedOneCannotDescribeAnImpossibleBoard) {
  for (const BoardCode& forged :
       {BoardCode{{{5, 5}, 17}}, BoardCode{{{0, 5}, 1}}, BoardCode{{{5, 5}, 1}, {}, {5, 0}}}) {
    EXPECT_THAT(refusal_of([&] { BoardCode::from_text(forged.to_text()); }), StartsWith("bad_settings"));
  }
}

TEST(Spec, AnOpeningIsTheDefaultWhereItFits) {
  EXPECT_EQ(make_spec(5, 5, 16, {}, false).first_click, FirstClick::opening);
  EXPECT_EQ(make_spec(5, 5, 17, {}, false).first_click, FirstClick::safe);
  EXPECT_EQ(make_spec(1, 2, 1, {}, false).first_click, FirstClick::safe);
  EXPECT_EQ(make_spec(1, 5, 2, {}, false).first_click, FirstClick::opening);
  EXPECT_THAT(refusal_of([] { make_spec(5, 5, 17, FirstClick::opening, false); }), HasSubstr("at most 16"));
  EXPECT_THAT(refusal_of([] { make_spec(5, 5, 17, {}, true); }), HasSubstr("no_guess"));
  EXPECT_THAT(refusal_of([] { make_spec(9, 9, 10, FirstClick::safe, true); }), HasSubstr("no_guess"));
}

TEST(Placement, KeepsTheStartClearAtEveryDensity) {
  for (int mines = 1; mines < 25; ++mines) {
    for (int start = 0; start < 25; ++start) {
      const Layout layout = place_mines(code_for(5, 5, mines, "density", {start % 5, start / 5}));
      int placed = 0;
      for (int index = 0; index < 25; ++index) placed += layout.is_mine(index);
      EXPECT_EQ(placed, mines);
      EXPECT_TRUE(mines <= 16 ? layout.is_zero(start) : !layout.is_mine(start));
    }
  }
}

TEST(Placement, EveryLayoutIsEquallyLikely) {
  // Three mines among seven cells make 35 layouts.
  constexpr int kEach = 200;
  std::map<Rows, int> seen;
  for (int seed = 0; seed < 35 * kEach; ++seed) {
    ++seen[place_mines(code_for(4, 2, 3, std::to_string(seed), {1, 0}, FirstClick::safe)).to_rows()];
  }
  ASSERT_EQ(seen.size(), 35);
  double chi_squared = 0;
  for (const auto& [rows, count] : seen) chi_squared += (count - kEach) * (count - kEach) / double{kEach};
  EXPECT_LT(chi_squared, 65.2);  // 34 degrees of freedom, p = 0.001
}

TEST(Layout, MustBeAPlayableGrid) {
  const auto refusal = [](const Rows& rows) { return refusal_of([&] { Layout::from_rows(rows); }); };
  EXPECT_THAT(refusal({}), HasSubstr("0 rows"));
  EXPECT_THAT(refusal({""}), HasSubstr("0 columns"));
  EXPECT_THAT(refusal({std::string(255, '.') + "*"}), HasSubstr("256 columns"));
  EXPECT_THAT(refusal({"*.", "."}), HasSubstr("row 1 has 1 cells"));
  EXPECT_THAT(refusal({"*.", ".x"}), HasSubstr("x 1, y 1"));
  EXPECT_THAT(refusal({".."}), HasSubstr("at least one mine"));
  EXPECT_THAT(refusal({"**"}), HasSubstr("one safe cell"));
}

TEST(Text, IsTrimmedCountedAndQuotedByCharacter) {
  EXPECT_EQ(trim("\u3000\t 雷 a\u00A0\r\n"), "雷 a");
  EXPECT_EQ(trim(" \n"), "");
  EXPECT_EQ(count_characters("é雷💣"), 3);
  EXPECT_FALSE(has_control_characters("é雷💣"));
  EXPECT_TRUE(has_control_characters("a\u009B"));
  EXPECT_EQ(excerpt("a\x1B雷"), "\"a?雷\"");
  EXPECT_EQ(excerpt(std::string(31, 'a') + "雷雷"), '"' + std::string(31, 'a') + "雷...\"");
}

}  // namespace
}  // namespace minewire
