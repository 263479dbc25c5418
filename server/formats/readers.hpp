#pragma once

#include "server/formats/faults.hpp"
#include "server/formats/file.hpp"

// One reader a format. Each takes any input, and refuses a bad one with what is wrong. The readers of text
// take what decode_text() gives.
namespace minewire::formats {

Replay read_avf(std::string_view bytes);
Replay read_rmv(std::string_view bytes);
Replay read_evf(std::string_view bytes);
Replay read_mvf(std::string_view bytes);
Replay read_rawvf(std::string_view text);
Layout read_mbf(std::string_view bytes);
Layout read_mbf_hex(std::string_view text);
Position read_position(std::string_view text);
Layout read_grid(std::string_view text);
Content read_copied_board(std::string_view text);
File read_link(std::string_view text);

// The EVF replays in a set.
std::vector<std::string_view> split_evfs(std::string_view bytes);

// What the formats without a signature are known by.
size_t find_avf_summary(std::string_view bytes);
bool looks_like_evf(std::string_view bytes);
bool looks_like_evfs(std::string_view bytes);
bool looks_like_rawvf(std::string_view text);
bool looks_like_hex(std::string_view text);
bool looks_like_position(std::string_view text);
bool looks_like_grid(std::string_view text);
bool looks_like_copied_board(std::string_view text);
bool looks_like_link(std::string_view text);

}  // namespace minewire::formats
