#pragma once

#include "common/csv.hpp"
#include "common/protocol/figures.hpp"
#include "server/formats/file.hpp"

namespace minewire::cli {

// Every figure of some files, for a spreadsheet. The columns have the names that the JSON has.
class FigureCsv {
 public:
  FigureCsv();

  // Only a replay has `figures`.
  void add(const std::string& name, const formats::File& read,
           const std::optional<protocol::Figures>& figures);

  const std::string& text() const { return csv_.text(); }

 private:
  Csv csv_;
};

}  // namespace minewire::cli
