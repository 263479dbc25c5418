#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace minewire::net {

// An IP address. IPv4 is held in its IPv6-mapped form, so both spellings are one address.
struct Address {
  using Bytes = std::array<uint8_t, 16>;

  Bytes bytes{};

  static std::optional<Address> parse(std::string_view text);

  // True for one that the internet does not route, such as a LAN's, a container's or loopback.
  bool is_private() const;

  // What limits are counted by: an IPv4 address, or an IPv6 /64, since one customer holds a whole one.
  std::string key() const;

  bool operator==(const Address&) const = default;
};

struct Subnet {
  Address base;
  int bits = 128;

  // "10.0.0.0/8", "fd00::/8" or a single address.
  static std::optional<Subnet> parse(std::string_view text);
};

bool is_within(const Address& address, std::span<const Subnet> subnets);

// The nearest address that is not a trusted proxy. X-Forwarded-For is read from the right, because a
// client can put anything at its start.
Address client_address(Address peer, std::string_view forwarded_for, std::span<const Subnet> trusted);

}  // namespace minewire::net
