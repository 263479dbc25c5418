#include "server/runtime/secrets.hpp"

#include <cstdio>

#include <sodium.h>

#include "common/invariant.hpp"
#include "common/refusal.hpp"
#include "server/game/random_stream.hpp"

namespace minewire::runtime {
namespace {

constexpr std::string_view kAlphanumerics = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// For what is read aloud and typed: no 0, O, 1, I or L.
constexpr std::string_view kUnmistakable = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

constexpr size_t kDigestBytes = 32;  // in the hashes that hash_password() makes

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start");
}

template <class Bytes>
Bytes random_bytes() {
  start_sodium();
  Bytes bytes;
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

// Drawing through a stream takes one system call, where drawing each character would take one each.
std::string random_text(std::string_view alphabet, size_t length) {
  const auto key = random_bytes<std::array<char, 32>>();
  RandomStream random({key.data(), key.size()});
  std::string text(length, ' ');
  for (char& c : text) c = alphabet[random.below(alphabet.size())];
  return text;
}

std::string new_id(char prefix) {
  return fmt::format("{}_{}", prefix, random_text(kAlphanumerics, 13));
}

template <size_t Length>
std::array<unsigned char, Length> from_base64(std::string_view text) {
  std::array<unsigned char, Length> bytes{};
  ensure(sodium_base642bin(bytes.data(), Length, text.data(), text.size(), nullptr, nullptr, nullptr,
                           sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0);
  return bytes;
}

[[noreturn]] void refuse_for_memory() {
  throw Refusal(ErrorCode::busy, "the server is short of memory; try again", Millis(1000));
}

}  // namespace

PlayerId new_player_id() {
  return {new_id('p')};
}

PuzzleId new_puzzle_id() {
  return {new_id('z')};
}

GameId new_game_id() {
  return {new_id('g')};
}

RoundId new_round_id() {
  return {new_id('r')};
}

std::string new_token() {
  return random_text(kAlphanumerics, 40);
}

std::string new_password() {
  return random_text(kUnmistakable, 16);
}

std::string new_recovery_code() {
  std::string code = random_text(kUnmistakable, 24);
  for (size_t dash = 4; dash < code.size(); dash += 5) code[dash] = '-';
  return code;
}

RoomCode new_room_code() {
  return {random_text(kUnmistakable, 6)};
}

std::string new_guest_name() {
  return "Guest " + random_text("0123456789", 4);
}

Seed new_seed() {
  return random_bytes<Seed>();
}

std::string hash_password(std::string_view password) {
  start_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                            crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    refuse_for_memory();
  }
  return hash.data();
}

// The library's own check calls a password wrong when it has no memory, so this hashes it again and compares.
bool password_matches(const std::string& hash, std::string_view password) {
  start_sodium();
  size_t kibibytes = 0;
  size_t passes = 0;
  std::array<char, crypto_pwhash_STRBYTES> salt_text{};
  std::array<char, crypto_pwhash_STRBYTES> digest_text{};
  ensure(std::sscanf(hash.c_str(), "$argon2id$v=19$m=%zu,t=%zu,p=1$%127[^$]$%127s", &kibibytes, &passes,
                     salt_text.data(), digest_text.data()) == 4);
  const auto salt = from_base64<crypto_pwhash_SALTBYTES>(salt_text.data());
  const auto expected = from_base64<kDigestBytes>(digest_text.data());

  std::array<unsigned char, kDigestBytes> digest{};
  if (crypto_pwhash(digest.data(), digest.size(), password.data(), password.size(), salt.data(), passes,
                    kibibytes * 1024, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    refuse_for_memory();
  }
  return sodium_memcmp(digest.data(), expected.data(), digest.size()) == 0;
}

}  // namespace minewire::runtime
