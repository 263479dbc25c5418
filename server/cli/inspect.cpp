#include "server/cli/inspect.hpp"

#include <cstdio>
#include <cstring>

#include <sys/stat.h>

#include "common/json/write.hpp"
#include "server/formats/text.hpp"
#include "server/wire/replays.hpp"

namespace minewire::cli {

// What --json prints for one file, or one game of a set.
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
  const int played_bbbv = solved_bbbv - replay.head_start.bbbv;
  const int played_clicks = outcome.clicks - replay.head_start.clicks;
  row[pace] = quotient(played_bbbv * 1000, outcome.time.count());
  row[clicks] = std::to_string(played_clicks);
  row[ioe] = quotient(played_bbbv, played_clicks);
  row[player] = replay.player;
}

Row row_of(const std::string& name, const formats::File& read) {
  Row row;
  row[format] = name_of(read.format);
  row[file] = read.place ? fmt::format("{}#{}", name, read.place->game) : name;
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

// Gathers the files' figures, and carries on past one that cannot be read.
class Inspector {
 public:
  explicit Inspector(bool as_json) : as_json_(as_json) {}

  void add_file(const std::string& path) {
    const std::string name = printable(path);
    try {
      const std::string bytes = load(path);
      const formats::FileReader reader(bytes);
      for (int game = 1; game <= reader.games(); ++game) add_game(name, reader, game);
    } catch (const Refusal& refusal) {
      add_error(name, refusal.what());
    }
  }

  // Returns the exit status.
  int print() {
    if (as_json_) fmt::print("[\n{}\n]\n", reports_);
    if (!rows_.empty()) print_table(std::move(rows_));
    return failed_ ? 1 : 0;
  }

 private:
  void add_game(const std::string& name, const formats::FileReader& reader, int game) {
    try {
      const formats::File read = reader.read(game);
      if (as_json_) {
        add_report({.file = name, .summary = wire::file_summary(read)});
      } else {
        rows_.push_back(row_of(name, read));
      }
    } catch (const Refusal& refusal) {
      add_error(name, reader.games() > 1 ? fmt::format("game {}: {}", game, refusal.what()) : refusal.what());
    }
  }

  void add_error(const std::string& name, const std::string& error) {
    fmt::print(stderr, "minewire-server: {}: {}\n", name, error);
    add_report({.file = name, .error = error});
    failed_ = true;
  }

  void add_report(const Report& report) { reports_ += (reports_.empty() ? "" : ",\n") + json::write(report); }

  bool as_json_;
  bool failed_ = false;
  std::vector<Row> rows_;
  std::string reports_;
};

}  // namespace

int inspect(std::span<const std::string> paths, bool as_json) {
  Inspector inspector(as_json);
  for (const std::string& path : paths) inspector.add_file(path);
  return inspector.print();
}

}  // namespace minewire::cli
