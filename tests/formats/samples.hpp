#pragma once

#include "server/formats/writers.hpp"

// The project's own files, for the tests and as the fuzzers' seeds.
namespace minewire::formats {

// A small game with every kind of move, pauses and mistakes. Times are whole hundredths, which every format
// can hold. With `survive_mines` it may run out of time.
GameRecord random_game(unsigned seed, Rules rules);

struct Sample {
  std::string name;
  Format format;
  std::string bytes;
};

// A set of these EVF files.
std::string evfs_of(std::span<const std::string> games);

// The recording in each version of each replay format, those that the server only reads included.
std::vector<Sample> replay_samples(const Recording& recording);

}  // namespace minewire::formats
