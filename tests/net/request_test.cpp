#include <gtest/gtest.h>

#include "server/net/address.hpp"
#include "server/net/http.hpp"
#include "server/net/origin.hpp"

namespace minewire::net {
namespace {

TEST(Target, IsDecodedAsBrowsersAndProxiesSendIt) {
  const auto read = [](std::string_view target) {
    HttpRequest request;
    request.set_target(target);
    std::string parts = std::string(request.header("host")) + request.path;
    for (const auto& [name, value] : request.query) parts.append(" ").append(name).append(":").append(value);
    return parts;
  };
  EXPECT_EQ(read("/a%20b/%ff?x=1&x=2&y&z=a+b=%41"), "/a b/? x:2 y: z:a+b=A");
  EXPECT_EQ(read("//a/../%zz\xC3\xA9?x[]=a|b^&y=100%"), "//a/../%zz?? x[]:a|b^ y:100%");
  EXPECT_EQ(read("HTTP://[::1]:80/a?x=1"), "[::1]:80/a x:1");
  EXPECT_EQ(read("http://example.org"), "example.org/");
  EXPECT_EQ(read("http:/a"), "http:/a");
  EXPECT_EQ(read("*\xFF"), "*?");
}

TEST(AcceptEncoding, FollowsWeightsAndTheWildcard) {
  const auto takes_brotli = [](const char* header) {
    return HttpRequest{.headers = {{"accept-encoding", header}}}.accepts_encoding("br");
  };
  for (const char* header :
       {"br", "gzip, BR", "br;q=0.001", "br ; q=1.0", "*", "*;q=0, br", "gzip;q=0,*;q=0.1"}) {
    EXPECT_TRUE(takes_brotli(header)) << header;
  }
  for (const char* header :
       {"", "gzip", "brotli", "br;q=0", "br; Q=0.0, gzip;q=1", "*, br;q=0.000", "*;q=0"}) {
    EXPECT_FALSE(takes_brotli(header)) << header;
  }
}

TEST(Origin, IsSpeltAsBrowsersDo) {
  EXPECT_EQ(origin_of("HTTPS://Example.org:443/mines/"), "https://example.org");
  EXPECT_EQ(origin_of("ws://[::1]:8080/ws"), "http://[::1]:8080");
  for (const char* bad :
       {"", "null", "*", "example.org", "example.org:80", "https://*.example.org", "http://a@b"}) {
    EXPECT_FALSE(origin_of(bad)) << bad;
  }
}

TEST(Origin, OfTheServersOwnPagePassesWhereNoOtherSiteCouldClaimIt) {
  const std::vector<std::string> allowed{"https://example.org"};
  EXPECT_TRUE(is_allowed_origin("http://192.168.0.2:8080", "192.168.0.2:8080", allowed));
  EXPECT_TRUE(is_allowed_origin("http://localhost:8080", "localhost:8080", allowed));
  EXPECT_TRUE(is_allowed_origin("https://mines.example", "mines.example", allowed));
  EXPECT_FALSE(is_allowed_origin("http://rebound.example:8080", "rebound.example:8080", allowed));
  EXPECT_FALSE(is_allowed_origin("http://localhost:3000", "localhost:8080", allowed));
  EXPECT_FALSE(is_allowed_origin("https://example.org.example", "", allowed));
}

TEST(Subnet, HasNoPrefixThatWrapsRound) {
  EXPECT_EQ(Subnet::parse("::1/128")->bits, 128);
  EXPECT_FALSE(Subnet::parse("10.0.0.0/4294967296"));
}

TEST(ForwardedFor, MayHavePorts) {
  const std::vector trusted{*Subnet::parse("10.0.0.0/8")};
  const auto client = [&](const char* header) {
    return client_address(*Address::parse("10.0.0.1"), header, trusted).key();
  };
  EXPECT_EQ(client("192.0.2.1:4711, 10.0.0.2:80"), "192.0.2.1");
  EXPECT_EQ(client("[2001:db8::1]:4711"), "2001:db8::/64");
  EXPECT_EQ(client("[2001:db8::1]"), "2001:db8::/64");
  EXPECT_EQ(client("2001:db8::1"), "2001:db8::/64");
  EXPECT_EQ(client("[::ffff:192.0.2.1]:1"), "192.0.2.1");
  EXPECT_EQ(client("example.org:80"), "10.0.0.1");
}

}  // namespace
}  // namespace minewire::net
