#include "server/app/secrets.hpp"

#include <sodium.h>

#include "common/refusal.hpp"
#include "server/game/random_stream.hpp"

namespace minewire::app {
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

}  // namespace

std::string new_id(char prefix) {
  return fmt::format("{}_{}", prefix, random_text(kAlphanumerics, 13));
}

std::string new_token() {
  return random_text(kAlphanumerics, 40);
}

std::string new_password() {
  return random_text(kUnmistakable, 16);
}

std::string new_race_code() {
  return random_text(kUnmistakable, 6);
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
    throw Refusal(ErrorCode::busy, "the server is short of memory; try again", Millis(1000));
  }
  return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
  start_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

}  // namespace minewire::app
