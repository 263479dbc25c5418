#include "common/csv.hpp"

#include <gtest/gtest.h>

#include "common/vocabulary.hpp"

namespace minewire {
namespace {

template <class... Cells>
std::string csv_row(const Cells&... cells) {
  Csv csv;
  csv.row(cells...);
  return csv.text();
}

TEST(Csv, WritesEachKindOfCell) {
  EXPECT_EQ(csv_row("Ada", GameId{"g_1"}, Status::won, -3, 1.5, true, std::optional<int>(), std::optional(7)),
            "Ada,g_1,won,-3,1.5,true,,7\r\n");
  EXPECT_EQ(csv_row("", ""), ",\r\n");
}

TEST(Csv, QuotesWhatWouldSplitACell) {
  EXPECT_EQ(csv_row("a,b", "say \"hi\"", "two\nlines", "a;b"),
            "\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\",\"a;b\"\r\n");
}

TEST(Csv, KeepsTextFromBecomingAFormula) {
  EXPECT_EQ(csv_row("=1+1", "+1", "-1", "@A1", " =1", "\t=1", "=SUM(1,2)", "a=b"),
            "'=1+1,'+1,'-1,'@A1,' =1,\"'\t=1\",\"'=SUM(1,2)\",a=b\r\n");
}

}  // namespace
}  // namespace minewire
