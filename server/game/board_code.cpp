#include "server/game/board_code.hpp"

#include <span>

#include <sodium.h>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace minewire {
namespace {

// The bytes: version, width, height, mines (2), flags, start x, start y, seed (15), checksum (2).
using Bytes = std::array<uint8_t, 25>;
constexpr size_t kSeedOffset = 8;
constexpr size_t kChecksumOffset = 23;
constexpr uint8_t kGeneratorVersion = 1;
constexpr uint8_t kSafeFirstClick = 1;
constexpr uint8_t kNoGuess = 2;
constexpr uint8_t kGradeUnit = 4;  // the next two bits: 0 for any grade, or 1 to 3
constexpr uint8_t kMostFlags = 15;

constexpr std::string_view kAlphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr size_t kBitsPerDigit = 5;
constexpr size_t kDigits = sizeof(Bytes) * 8 / kBitsPerDigit;

template <size_t N>
std::array<uint8_t, N> short_hash(std::span<const uint8_t> bytes) {
  std::array<uint8_t, crypto_hash_sha256_BYTES> full{};
  crypto_hash_sha256(full.data(), bytes.data(), bytes.size());
  std::array<uint8_t, N> start{};
  std::copy_n(full.begin(), N, start.begin());
  return start;
}

std::array<uint8_t, 2> checksum(const Bytes& bytes) {
  return short_hash<2>(std::span(bytes).first(kChecksumOffset));
}

std::string to_base32(const Bytes& bytes) {
  std::string text;
  for (size_t first = 0; first < kDigits * kBitsPerDigit; first += kBitsPerDigit) {
    size_t digit = 0;
    for (size_t bit = first; bit < first + kBitsPerDigit; ++bit) {
      digit = digit << 1 | (bytes[bit / 8] >> (7 - bit % 8) & 1);
    }
    text += kAlphabet[digit];
  }
  return text;
}

Bytes from_base32(std::string_view text) {
  std::string digits = ascii_lower(trim(text));
  std::erase_if(digits, [](char c) { return c == ' ' || c == '-'; });
  // The alphabet leaves out the letters that are mistaken for 0 and 1.
  std::ranges::replace(digits, 'o', '0');
  std::ranges::replace_if(digits, [](char c) { return c == 'i' || c == 'l'; }, '1');
  if (digits.size() != kDigits || digits.find_first_not_of(kAlphabet) != std::string::npos) {
    refuse(ErrorCode::bad_settings, Key{"code_malformed"},
           "code is {}, but a board code is {} letters and digits from a result", excerpt(text), kDigits);
  }
  Bytes bytes{};
  for (size_t bit = 0; bit < kDigits * kBitsPerDigit; ++bit) {
    const size_t digit = kAlphabet.find(digits[bit / kBitsPerDigit]);
    bytes[bit / 8] |= (digit >> (kBitsPerDigit - 1 - bit % kBitsPerDigit) & 1) << (7 - bit % 8);
  }
  return bytes;
}

}  // namespace

Seed seed_from_text(std::string_view text) {
  return short_hash<sizeof(Seed)>({reinterpret_cast<const uint8_t*>(text.data()), text.size()});
}

std::string BoardCode::to_text() const {
  const int flags = (spec.first_click == FirstClick::safe ? kSafeFirstClick : 0) |
                    (spec.no_guess ? kNoGuess : 0) |
                    (spec.grade ? (static_cast<int>(*spec.grade) + 1) * kGradeUnit : 0);
  const std::array<int, kSeedOffset> header{
      kGeneratorVersion, spec.size.width, spec.size.height, spec.mines >> 8,
      spec.mines & 0xFF, flags,           start.x,          start.y};
  Bytes bytes{};
  std::ranges::copy(header, bytes.begin());
  std::ranges::copy(seed, bytes.begin() + kSeedOffset);
  std::ranges::copy(checksum(bytes), bytes.begin() + kChecksumOffset);
  return to_base32(bytes);
}

BoardCode BoardCode::from_text(std::string_view text) {
  const Bytes bytes = from_base32(text);
  if (!std::ranges::equal(checksum(bytes), std::span(bytes).subspan(kChecksumOffset))) {
    refuse(ErrorCode::bad_settings, Key{"code_mistyped"},
           "code has a typing mistake: its checksum does not match");
  }
  const uint8_t flags = bytes[5];
  if (bytes[0] != kGeneratorVersion || flags > kMostFlags) {
    refuse(ErrorCode::bad_settings, Key{"code_too_new"},
           "code comes from a newer release of Minewire than this server");
  }
  const FirstClick first_click = (flags & kSafeFirstClick) != 0 ? FirstClick::safe : FirstClick::opening;
  const auto grade =
      flags < kGradeUnit ? std::nullopt : std::optional(static_cast<Grade>(flags / kGradeUnit - 1));
  BoardCode code{
      .spec = make_spec(bytes[1], bytes[2], bytes[3] << 8 | bytes[4], first_click, (flags & kNoGuess) != 0,
                        grade),
      .start = {bytes[6], bytes[7]},
  };
  if (!code.spec.size.contains(code.start)) refuse(ErrorCode::bad_settings, "code starts off its own board");
  std::copy_n(bytes.begin() + kSeedOffset, code.seed.size(), code.seed.begin());
  return code;
}

}  // namespace minewire
