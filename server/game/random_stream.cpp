#include "server/game/random_stream.hpp"

#include <sodium.h>

namespace minewire {

RandomStream::RandomStream(std::string_view key_text) {
  // Initialising picks the fastest ChaCha20 for this processor; the stream is the same either way.
  [[maybe_unused]] static const int initialised = sodium_init();
  crypto_hash_sha256(key_.data(), reinterpret_cast<const uint8_t*>(key_text.data()), key_text.size());
}

void RandomStream::refill() {
  constexpr size_t kBlockBytes = 64;
  constexpr std::array<uint8_t, crypto_stream_chacha20_NONCEBYTES> kNonce{};
  buffer_.fill(0);
  crypto_stream_chacha20_xor_ic(buffer_.data(), buffer_.data(), buffer_.size(), kNonce.data(), block_,
                                key_.data());
  block_ += buffer_.size() / kBlockBytes;
  used_ = 0;
}

}  // namespace minewire
