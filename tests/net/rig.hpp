#pragma once

#include <string>
#include <string_view>
#include <vector>

// Runs the real connection code on one end of a socket pair, one step at a time and without threads.
namespace minewire::net::rig {

struct Transcript {
  std::vector<std::string> served;  // each request or message that reached the service, in order
  std::string output;               // all that the peer received
};

// Sends each piece when the server has done all that it can with the last, and then hangs up. The service
// echoes. Its reply to a path or message that holds "slow" waits for the next piece, "throw" makes it throw,
// and the message "close" makes it close. Throws std::logic_error if the network breaks a promise.
Transcript converse(const std::vector<std::string>& pieces);

// Sends `opening` whole, and then `input`: once whole and once cut at random places. Throws std::logic_error
// if the service can tell the difference.
Transcript converse_whole_and_cut(const std::string& opening, std::string_view input, unsigned seed);

}  // namespace minewire::net::rig
