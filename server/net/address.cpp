#include "server/net/address.hpp"

#include <algorithm>
#include <charconv>

#include <arpa/inet.h>

namespace minewire::net {
namespace {

constexpr std::array<uint8_t, 12> kV4Prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
  std::string bare(text.substr(0, text.find('%')));
  std::erase(bare, ' ');
  Address address;
  if (inet_pton(AF_INET6, bare.c_str(), address.bytes_.data()) == 1) return address;
  std::ranges::copy(kV4Prefix, address.bytes_.begin());
  if (inet_pton(AF_INET, bare.c_str(), &address.bytes_[kV4Prefix.size()]) == 1) return address;
  return std::nullopt;
}

bool Address::is_v4() const {
  return std::equal(kV4Prefix.begin(), kV4Prefix.end(), bytes_.begin());
}

bool Address::shares_prefix(const Address& other, int bits) const {
  for (int bit = 0; bit < bits; ++bit) {
    if (((bytes_[bit / 8] ^ other.bytes_[bit / 8]) & (0x80 >> bit % 8)) != 0) return false;
  }
  return true;
}

std::string Address::key() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (is_v4()) return inet_ntop(AF_INET, &bytes_[kV4Prefix.size()], text.data(), text.size());
  std::array<uint8_t, 16> network{};
  std::copy_n(bytes_.begin(), 8, network.begin());
  return std::string(inet_ntop(AF_INET6, network.data(), text.data(), text.size())) + "/64";
}

std::optional<Subnet> Subnet::parse(std::string_view text) {
  const size_t slash = text.find('/');
  const auto base = Address::parse(text.substr(0, slash));
  if (!base) return std::nullopt;
  if (slash == std::string_view::npos) return Subnet{*base};

  const int width = text.find(':') == std::string_view::npos ? 32 : 128;
  const char* end = text.data() + text.size();
  int bits = -1;
  if (std::from_chars(&text[slash] + 1, end, bits).ptr != end || bits < 0 || bits > width) {
    return std::nullopt;
  }
  return Subnet{*base, 128 - width + bits};
}

bool is_within(const Address& address, std::span<const Subnet> subnets) {
  return std::ranges::any_of(subnets, [&](const Subnet& s) { return address.shares_prefix(s.base, s.bits); });
}

Address client_address(Address peer, std::string_view forwarded_for, std::span<const Subnet> trusted) {
  while (is_within(peer, trusted) && !forwarded_for.empty()) {
    const size_t comma = forwarded_for.rfind(',');
    const bool last = comma == std::string_view::npos;
    const auto hop = Address::parse(last ? forwarded_for : forwarded_for.substr(comma + 1));
    if (!hop) break;
    peer = *hop;
    forwarded_for = forwarded_for.substr(0, last ? 0 : comma);
  }
  return peer;
}

}  // namespace minewire::net
