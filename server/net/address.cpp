#include "server/net/address.hpp"

#include <algorithm>
#include <vector>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <boost/url/authority_view.hpp>

namespace minewire::net {
namespace {

namespace ip = boost::asio::ip;

constexpr int kMappedPrefixBits = 96;

Address::Bytes mapped(const ip::address_v4& address) {
  return ip::make_address_v6(ip::v4_mapped, address).to_bytes();
}

ip::network_v6 network_of(const Address& address, int bits) {
  return ip::network_v6(ip::address_v6(address.bytes), bits).canonical();
}

// Some proxies add the client's port: "192.0.2.1:4711" or "[2001:db8::1]:4711".
std::optional<Address> parse_hop(std::string hop) {
  std::erase_if(hop, [](char c) { return c == ' ' || c == '\t'; });
  if (const auto authority = boost::urls::parse_authority(hop)) {
    return Address::parse(authority->encoded_host_address());
  }
  return Address::parse(hop);
}

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
  boost::system::error_code error;
  const ip::address address = ip::make_address(text, error);
  if (error) return std::nullopt;
  return Address{address.is_v4() ? mapped(address.to_v4()) : address.to_v6().to_bytes()};
}

bool Address::is_private() const {
  static const auto ranges = [] {
    std::vector<Subnet> subnets;
    for (const char* text : {"10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12",
                             "192.168.0.0/16", "::1", "fc00::/7", "fe80::/10"}) {
      subnets.push_back(*Subnet::parse(text));
    }
    return subnets;
  }();
  return is_within(*this, ranges);
}

std::string Address::key() const {
  const ip::address_v6 address(bytes);
  if (address.is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, address).to_string();
  return network_of(*this, 64).to_string();
}

std::optional<Subnet> Subnet::parse(std::string_view text) {
  std::string bare(text);
  std::erase(bare, ' ');
  const size_t slash = bare.find('/');
  if (slash == std::string::npos) {
    const auto address = Address::parse(bare);
    return address ? std::optional(Subnet{*address}) : std::nullopt;
  }
  // Asio lets a longer number wrap round, perhaps to a range that holds everyone.
  if (bare.size() - slash > std::string_view("/128").size()) return std::nullopt;
  boost::system::error_code error;
  if (const auto v4 = ip::make_network_v4(bare, error); !error) {
    return Subnet{{mapped(v4.address())}, kMappedPrefixBits + v4.prefix_length()};
  }
  if (const auto v6 = ip::make_network_v6(bare, error); !error) {
    return Subnet{{v6.address().to_bytes()}, v6.prefix_length()};
  }
  return std::nullopt;
}

bool is_within(const Address& address, std::span<const Subnet> subnets) {
  return std::ranges::any_of(subnets, [&](const Subnet& subnet) {
    return network_of(address, subnet.bits) == network_of(subnet.base, subnet.bits);
  });
}

Address client_address(Address peer, std::string_view forwarded_for, std::span<const Subnet> trusted) {
  while (is_within(peer, trusted) && !forwarded_for.empty()) {
    const size_t comma = forwarded_for.rfind(',');
    const bool last = comma == std::string_view::npos;
    const auto hop = parse_hop(std::string(last ? forwarded_for : forwarded_for.substr(comma + 1)));
    if (!hop) break;
    peer = *hop;
    forwarded_for = forwarded_for.substr(0, last ? 0 : comma);
  }
  return peer;
}

}  // namespace minewire::net
