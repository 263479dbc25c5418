#include "common/text.hpp"

#include <gtest/gtest.h>
#include <unicode/unistr.h>

#include "common/name.hpp"
#include "tests/support/refused.hpp"

namespace minewire {
namespace {

template <class Predicate>
std::u32string characters_where(Predicate holds) {
  std::u32string found;
  for (UChar32 c = 0; c <= 0x1FFFF; ++c) {
    std::string text;
    if (holds(icu::UnicodeString(c).toUTF8String(text))) found += static_cast<char32_t>(c);
  }
  return found;
}

std::string refusal_of_name(std::string_view name) {
  return refusal_of([&] { clean_name(name); });
}

TEST(Text, TrimsTheWhiteSpaceThatSeedsDependOn) {
  EXPECT_EQ(characters_where([](const std::string& text) { return trim(text).empty(); }),
            U"\t\n\v\f\r \u0085\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A"
            U"\u200B\u2028\u2029\u202F\u205F\u3000\uFEFF");
}

TEST(Text, KnowsTheCharactersThatBreakOrReverseALine) {
  std::u32string controls;
  for (const auto& [first, last] : {std::pair{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}}) {
    for (int c = first; c <= last; ++c) controls += static_cast<char32_t>(c);
  }
  EXPECT_EQ(characters_where(has_control_characters), controls);
}

TEST(Name, IsTrimmedAndComposed) {
  EXPECT_EQ(clean_name("\u3000 Zoe\u0308\n"), "Zo\u00EB");
  std::string accented;
  for (size_t i = 0; i < kLongestName; ++i) accented += "e\u0301";
  EXPECT_EQ(count_characters(clean_name(accented)), kLongestName);
}

TEST(Name, MayHoldJoinersAndMarks) {
  for (const char* name : {"علی\u200Cرضا", "लक्ष्मी", "👩\u200D💻", "❤\uFE0F", "雷", "_", "⠁⠀⠃", "דן\u200F"}) {
    EXPECT_EQ(clean_name(name), name);
  }
}

TEST(Name, MustShowSomething) {
  for (const char* name : {"\uFFA0", "\u3164", "\u115F\u1160", "\u2800", "\u200D", "\u200C \u200C", "\u0301",
                           "\uFE0F", "\u2060", "\u00AD", "\u180E", "\u034F", "\U000E0041", "\U0001D159"}) {
    EXPECT_EQ(refusal_of_name(name), "bad_request: name must have a character that can be seen") << name;
  }
}

TEST(Name, HasALengthAndNoControls) {
  EXPECT_EQ(refusal_of_name(" "), "bad_request: name has 0 characters, but must have 1 to 24");
  EXPECT_EQ(refusal_of_name(std::string(25, 'a')),
            "bad_request: name has 25 characters, but must have 1 to 24");
  EXPECT_EQ(refusal_of_name("a\nb"), "bad_request: name may not hold control characters");
}

}  // namespace
}  // namespace minewire
