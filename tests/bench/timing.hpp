#pragma once

#include "tests/bench/crowd.hpp"

// What the load generators share. Each prints one line when its measuring begins and one of JSON when it
// ends, and then holds its connections until its input closes.
namespace minewire::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

void begin_measuring();

// `figures` are more members of the JSON object. Returns when the input closes.
void report(std::vector<double> latencies, Milliseconds took, std::string_view figures);

// Throws if the server takes a minute over it.
void poll_until(Crowd& crowd, const std::function<bool()>& done);

// Each client has a random moment in the period, and acts then whether or not the last reply has come.
// Waiting for it would hide a stall from all the moves that it held up.
void keep_pace(Crowd& crowd, int clients, int per_second, const std::function<bool()>& goes_on,
               const std::function<void(int client)>& act);

// The first text of that name in a message.
std::string_view text_field(std::string_view message, std::string_view name);

}  // namespace minewire::bench
