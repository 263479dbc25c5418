#include "tests/net/samples.hpp"

namespace minewire::net::rig {

std::string frame(Opcode opcode, std::string_view payload, bool last) {
  std::string bytes(1, static_cast<char>((last ? 0x80 : 0) | static_cast<int>(opcode)));
  const size_t size = payload.size();
  if (size < 126) {
    bytes += static_cast<char>(0x80 | size);
  } else {
    const bool wide = size > 0xFFFF;
    bytes += wide ? '\xFF' : '\xFE';
    for (int shift = wide ? 56 : 8; shift >= 0; shift -= 8) bytes += static_cast<char>(size >> shift);
  }
  return bytes.append(4, '\0').append(payload);
}

std::string upgrade_request() {
  return "GET /ws HTTP/1.1\r\nHost: [::1]:8080\r\nOrigin: http://[::1]:8080\r\nConnection: Upgrade\r\n"
         "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
         "AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
}

std::vector<std::string> http_samples() {
  const std::string chunked = "POST /in HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n";
  const std::string get =
      "GET /a/b%20c?x=1&y=%ff|&z HTTP/1.1\r\nAccept-Encoding: gzip, br;q=0.5, *;q=0\r\n\r\n";
  return {
      get + "\r\nHEAD /slow HTTP/1.0\r\nConnection: keep-alive\r\n\r\n" + get,
      "GET http://u@[::1]:80/x?y=z HTTP/1.1\r\nX-Forwarded-For: [2001:db8::1]:9,\r\n 10.0.0.2:80\r\n\r\n",
      "POST /in HTTP/1.1\r\nOrigin: https://example.org\r\nExpect: 100-continue\r\nContent-Length: "
      "2\r\n\r\nhi" +
          get,
      chunked + "2;a=b;c=\"d\\\"\"\r\nhi\r\n01\r\n!\r\n0;e\r\nTrailer: x\r\n\r\n" + get,
      chunked + "0\r\n\r\nGET /throw HTTP/1.1\r\n\r\n" + get,
      chunked + "0\r\nLong: " + std::string(32'000, 'x') + "\r\n\r\n",
      upgrade_request() + frame(Opcode::text, "early"),
  };
}

std::vector<std::string> websocket_samples() {
  using enum Opcode;
  const std::string slow = frame(text, "slow");
  return {
      frame(text, "a") + slow + frame(ping, "p") + frame(binary, "\xFF") + frame(close, "\x03\xE8 bye"),
      frame(text, "sl\xC3", false) + frame(pong, "") + frame(continuation, "", false) +
          frame(continuation, "\xA9 slow") + frame(text, ""),
      slow + frame(text, std::string(300, 'x')) + frame(text, "close") + frame(text, "late"),
      slow + slow + frame(text, "throw") + frame(text, "late"),
      slow + frame(text, std::string(20'000, 'x')) + frame(ping, "p") + slow,
  };
}

}  // namespace minewire::net::rig
