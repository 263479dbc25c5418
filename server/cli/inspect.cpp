#include "server/cli/inspect.hpp"

#include <cstdio>
#include <cstring>

#include <sys/stat.h>

#include "common/json/write.hpp"
#include "server/formats/text.hpp"
#include "server/wire/replays.hpp"

namespace minewire::cli {

// What --json prints for one file.
struct Report {
  std::string file;
  std::optional<Flat<body::File>> summary;
  std::optional<std::string> error;
};
BOOST_DESCRIBE_STRUCT(Report, (), (file, summary, error))

namespace {

using formats::printable;

struct Column {
  std::string_view heading;
  bool is_figure = true;
};

// Names come last, where their width in a terminal cannot push a figure out of line.
constexpr auto kColumns = std::to_array<Column>({{"format", false},
                                                 {"board", false},
                                                 {"result", false},
                                                 {"time"},
                                                 {"3BV"},
                                                 {"solved"},
                                                 {"3BV/s"},
                                                 {"clicks"},
                                                 {"IOE"},
                                                 {"openings"},
                                                 {"islands"},
                                                 {"file", false},
                                                 {"player", false}});

enum Field { format, board, result, time, bbbv, solved, pace, clicks, ioe, openings, islands, file, player };

using Row = std::array<std::string, kColumns.size()>;

std::string load(const std::string& path) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  struct stat status{};
  if (!file || fstat(fileno(file.get()), &status) != 0) {
    refuse(ErrorCode::not_found, "{}", std::strerror(errno));
  }
  formats::check_file_size(status.st_size);

  // A pipe has no size to ask for.
  std::string bytes;
  std::array<char, 65536> block;
  while (std::feof(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) refuse(ErrorCode::bad_request, "{}", std::strerror(errno));
    formats::check_file_size(bytes.size());
  }
  return bytes;
}

// Cut off after three decimals, as rankings show them.
std::string quotient(int64_t dividend, int64_t divisor) {
  if (divisor == 0) return "";
  const int64_t thousandths = dividend * 1000 / divisor;
  return fmt::format("{}.{:03}", thousandths / 1000, thousandths % 1000);
}

std::string describe(Size size, int mines) {
  return fmt::format("{}x{}/{}", size.width, size.height, mines);
}

void fill(Row& row, const Layout& layout) {
  const Statistics figures = measure(layout, Board(layout.size(), layout.mines()));
  row[board] = describe(layout.size(), layout.mines());
  row[bbbv] = std::to_string(figures.bbbv);
  row[openings] = std::to_string(figures.openings);
  row[islands] = std::to_string(figures.islands);
}

void fill(Row& row, const formats::Position& position) {
  row[board] = describe(position.board.size(), position.board.mines());
  if (position.layout) fill(row, *position.layout);
}

void fill(Row& row, const formats::Replay& replay) {
  const Result& outcome = replay.result;
  const int solved_bbbv = outcome.disclosure->statistics.solved_bbbv;
  fill(row, replay.layout);
  row[result] = outcome.status == Status::playing ? "unfinished" : name_of(outcome.status);
  row[time] = quotient(outcome.time.count(), 1000);
  row[solved] = std::to_string(solved_bbbv);
  row[pace] = quotient(solved_bbbv * 1000, outcome.time.count());
  row[clicks] = std::to_string(outcome.clicks);
  row[ioe] = quotient(solved_bbbv, outcome.clicks);
  row[player] = replay.player;
}

Row row_of(const std::string& name, const formats::File& read) {
  Row row;
  row[format] = name_of(read.format);
  row[file] = name;
  std::visit([&](const auto& content) { fill(row, content); }, read.content);
  return row;
}

void print_table(std::vector<Row> rows) {
  Row& headings = *rows.emplace(rows.begin());
  std::array<size_t, kColumns.size()> widths{};
  for (size_t i = 0; i < kColumns.size(); ++i) {
    headings[i] = kColumns[i].heading;
    for (const Row& row : rows) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const Row& row : rows) {
    std::string line;
    for (size_t i = 0; i < kColumns.size(); ++i) {
      const std::string_view cell = row[i].empty() ? "-" : std::string_view(row[i]);
      line += fmt::format(fmt::runtime(kColumns[i].is_figure ? "{:>{}}  " : "{:<{}}  "), cell, widths[i]);
    }
    fmt::print("{}\n", formats::strip(line));
  }
}

}  // namespace

int inspect(std::span<const std::string> paths, bool as_json) {
  std::vector<Row> rows;
  std::string reports;
  int status = 0;
  for (const std::string& path : paths) {
    const std::string name = printable(path);
    Report report{.file = name};
    try {
      const formats::File read = formats::read_file(load(path));
      if (as_json) {
        report.summary = wire::file_summary(read);
      } else {
        rows.push_back(row_of(name, read));
      }
    } catch (const Refusal& refusal) {
      fmt::print(stderr, "minewire-server: {}: {}\n", name, refusal.what());
      report.error = refusal.what();
      status = 1;
    }
    reports += (reports.empty() ? "" : ",\n") + json::write(report);
  }
  if (as_json) fmt::print("[\n{}\n]\n", reports);
  if (!rows.empty()) print_table(std::move(rows));
  return status;
}

}  // namespace minewire::cli
