#include "server/runtime/secrets.hpp"

#include <cerrno>

#include <sodium.h>

#include "common/refusal.hpp"
#include "server/game/random_stream.hpp"

namespace minewire::runtime {
namespace {

constexpr std::string_view kAlphanumerics = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// For what is read aloud and typed: no 0, O, 1, I or L.
constexpr std::string_view kUnmistakable = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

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

[[noreturn]] void refuse_for_memory() {
  throw Refusal(ErrorCode::busy, "the server is short of memory; try again", Millis(1000));
}

}  // namespace

PlayerId new_player_id() {
  return {new_id('p')};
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

bool password_matches(const std::string& hash, std::string_view password) {
  start_sodium();
  errno = 0;
  if (crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0) return true;
  // Only errno tells a wrong password from a check that could not be made.
  if (errno == ENOMEM) refuse_for_memory();
  return false;
}

}  // namespace minewire::runtime
