#pragma once

#include "common/protocol/figures.hpp"
#include "server/formats/file.hpp"

namespace minewire::cli {

// The main figures of some files, lined up for a terminal.
class FigureTable {
 public:
  // Only a replay has `figures`.
  void add(const std::string& name, const formats::File& read,
           const std::optional<protocol::Figures>& figures);

  // Empty if there is no file.
  std::string text() const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace minewire::cli
