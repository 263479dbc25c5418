#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minewire::client {

// Where a server is.
struct Address {
  bool secure = false;
  std::string host = "127.0.0.1";
  int port = 8080;
  std::string path;                   // under which a proxy serves it: empty, or such as /mines
  std::optional<std::string> invite;  // the code of a private server

  // Whether it is the same server, with or without its code.
  bool operator==(const Address& other) const { return url() == other.url(); }

  // Reads host, host:port, or an http, https, ws or wss URL, which may be an invite link.
  // Throws std::invalid_argument.
  static Address parse(std::string_view text);

  // The host and port, as in a Host header.
  std::string authority() const;
  // The page's URL, without a slash at the end.
  std::string url() const;
  std::string race_link(std::string_view code) const;
  std::string event_link(std::string_view code) const;
};

struct Invitation {
  std::string code;
  std::optional<Address> server;
  bool is_event = false;  // only a link tells

  // Reads a race's or an event's code or link. Throws std::invalid_argument.
  static Invitation parse(std::string_view text);
};

}  // namespace minewire::client
