#include <random>

#include <gmock/gmock.h>

#include "server/net/server.hpp"
#include "tests/net/rig.hpp"
#include "tests/net/samples.hpp"

namespace minewire::net::rig {
namespace {

using enum Opcode;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr const char* kChunked = "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

void expect_refused(const std::string& request, const std::string& status) {
  SCOPED_TRACE(request.substr(0, 100));
  const Transcript seen = converse_whole_and_cut("", request + "GET /next HTTP/1.1\r\n\r\n", 1);
  EXPECT_THAT(seen.served, IsEmpty());
  EXPECT_THAT(seen.output, StartsWith("HTTP/1.1 " + status));
  EXPECT_THAT(seen.output, HasSubstr("Connection: close"));
}

TEST(Http, HeadersAreLimitedToTheByteHoweverTheyAreCut) {
  const auto request = [](size_t bytes) {
    std::string text = "GET / HTTP/1.1\r\n" + repeated("A: " + std::string(400, 'x') + "\r\n", 80) + "B: ";
    text.resize(bytes - 4, 'x');
    return text + "\r\n\r\n";
  };
  EXPECT_EQ(converse_whole_and_cut("", repeated(request(32 << 10), 2), 1).served.size(), 2U);
  expect_refused(request((32 << 10) + 1), "431");
  expect_refused("GET /" + std::string(40'000, 'x') + " HTTP/1.1\r\n\r\n", "431");
  expect_refused(repeated("\r\n", 20'000), "431");
  EXPECT_EQ(converse({"GET / HTTP/1.1\r\n" + repeated("A: b\r\n", 200) + "\r\n"}).served.size(), 1U);
  expect_refused("GET / HTTP/1.1\r\n" + repeated("A: b\r\n", 201) + "\r\n", "431");
}

TEST(Http, WhatSurroundsChunksIsLimited) {
  const std::string start = kChunked;
  expect_refused(start + "0\r\nA: " + std::string(70'000, 'x') + "\r\n\r\n", "431");
  expect_refused(start + "0\r\n" + repeated("A: b\r\n", 6'000) + "\r\n", "431");
  expect_refused(start + "1;" + std::string(70'000, 'x') + "\r\nx\r\n0\r\n\r\n", "431");
  expect_refused(start + repeated("1;" + std::string(1'000, 'x') + "\r\nx\r\n", 40) + "0\r\n\r\n", "431");
  expect_refused(start + "1000001\r\n", "413");
  EXPECT_THAT(converse({start + repeated("1\r\nx\r\n", 10'000) + "0\r\n\r\n"}).served,
              ElementsAre(EndsWith(": " + std::string(10'000, 'x'))));
}

TEST(Http, ARequestWithAnUnclearEndIsTheLast) {
  for (const char* headers :
       {"Transfer-Encoding: gzip", "Transfer-Encoding: chunked, gzip",
        "Transfer-Encoding:", "Transfer-Encoding: chunked;x", "Transfer-Encoding : chunked",
        "Transfer-Encoding: gzip\r\nContent-Length: 5",
        "Transfer-Encoding: chunked\r\nTransfer-Encoding: gzip",
        "Transfer-Encoding: chunked\r\nContent-Length: 5", "Content-Length: 5\r\nTransfer-Encoding: chunked",
        "Content-Length: 5\r\nContent-Length: 0", "Content-Length: +5", "Host: a\r\nHost: b"}) {
    expect_refused(std::string("POST / HTTP/1.1\r\n") + headers + "\r\n\r\n0\r\n\r\n", "400");
  }
  expect_refused("POST / HTTP/1.0\r\nConnection: keep-alive\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
                 "400");
  expect_refused("POST / HTTP/1.1\r\nTransfer-Encoding: gzip, chunked\r\n\r\n0\r\n\r\n", "501");
  expect_refused(upgrade_request().insert(18, "Content-Length: 1\r\n") + "x", "400");
}

TEST(Http, TrailersAreNotHeaders) {
  EXPECT_THAT(converse({kChunked, "1\r\nx\r\n0\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n"}).served,
              ElementsAre("POST / from 10.0.0.1: x"));
}

TEST(WebSocket, APingIsAnsweredBeforeASlowReplyAndMessagesAfterIt) {
  const Transcript seen =
      converse({upgrade_request(), frame(text, "slow") + frame(text, "b") + frame(ping, "p"), ""});
  EXPECT_THAT(seen.output, EndsWith("\x8A\x01p\x81\x04slow\x81\x01"
                                    "b"));
}

TEST(WebSocket, OnlySoMuchIsReadPastAPendingRequest) {
  for (const std::string& flood : {repeated(frame(text, ""), 100), frame(text, std::string(40'000, 'x'))}) {
    const Transcript seen = converse({upgrade_request(), frame(text, "slow") + flood + frame(ping, "p"), ""});
    EXPECT_LT(seen.output.find("slow"), seen.output.find("\x8A\x01p"));
    EXPECT_THAT(seen.output, HasSubstr("\x8A\x01p"));
  }
}

TEST(WebSocket, WhatWasSentBeforeACloseIsServed) {
  EXPECT_THAT(converse({upgrade_request(), frame(text, "slow") + frame(text, "b") + frame(close, "")}).served,
              ElementsAre("slow", "b"));
}

TEST(WebSocket, GivesBackItsPlaceWhenABadFrameCrossesItsClose) {
  const std::string bad = frame(text, "a\xFF");
  for (size_t cut = 0; cut < bad.size(); ++cut) {
    const std::string first = frame(text, "slow") + frame(text, "close") + bad.substr(0, cut);
    EXPECT_NO_THROW(converse({upgrade_request(), first, "", bad.substr(cut)})) << cut;
  }
}

TEST(Connection, EndsWhenItsServiceThrows) {
  const Transcript socket = converse({upgrade_request(), frame(text, "throw") + frame(text, "late")});
  EXPECT_THAT(socket.served, ElementsAre("throw"));
  EXPECT_THAT(socket.output, EndsWith("\x88\x02\x03\xF3"));  // a close with 1011
  EXPECT_EQ(converse({"GET /throw HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n\r\n"}).served.size(), 1U);
}

TEST(Connection, KeepsItsPromisesWhenInputIsDamagedAndCut) {
  std::mt19937 random(1);
  for (const auto& [opening, samples] :
       {std::pair(std::string(), http_samples()), std::pair(upgrade_request(), websocket_samples())}) {
    for (const std::string& sample : samples) {
      for (int round = 0; round < 40; ++round) {
        std::string input = sample;
        for (int damage = round % 4; damage > 0; --damage) {
          input.replace(random() % input.size(), random() % 3, sample, random() % sample.size(),
                        random() % 4);
          input[random() % input.size()] ^= static_cast<char>(random() % 2 << random() % 8);
        }
        EXPECT_NO_THROW(converse_whole_and_cut(opening, input, random())) << testing::PrintToString(input);
      }
    }
  }
}

TEST(Server, OutlivesTasksAndTimersThatThrow) {
  struct Failing : Service {
    void on_open(std::shared_ptr<Socket>, std::string) override {}
    void on_message(Socket&, std::string_view) override {}
    void on_close(Socket&) override {}
    void on_request(HttpRequest, Responder) override {}
    void on_shutdown() override { throw std::runtime_error("at the stop"); }
  } service;
  Server server({.port = 0, .threads = 2});
  bool reached = false;
  server.loop().post([&] {
    server.loop().after(Millis(0), [&] {
      server.loop().post([&] {
        reached = true;
        server.stop();
      });
      throw 1;
    });
    throw std::bad_alloc();
  });
  EXPECT_FALSE(server.run(service));
  EXPECT_TRUE(reached);
}

}  // namespace
}  // namespace minewire::net::rig
