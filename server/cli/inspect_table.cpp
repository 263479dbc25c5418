#include "server/cli/inspect_table.hpp"

#include "server/formats/text.hpp"

namespace minewire::cli {
namespace {

struct Column {
  std::string_view heading;
  bool is_figure = true;
};

// Names come last, where their width in a terminal cannot push a figure out of line.
constexpr auto kColumns = std::to_array<Column>(
    {{"format", false}, {"board", false}, {"result", false}, {"time"},      {"3BV"},     {"solved"},
     {"3BV/s"},         {"clicks"},       {"IOE"},           {"openings"},  {"islands"}, {"ZiNi"},
     {"HZiNi"},         {"best"},         {"effective"},     {"NF", false}, {"STNB"},    {"pLuck"},
     {"path"},          {"file", false},  {"player", false}});

enum Field {
  format,
  board,
  result,
  time,
  bbbv,
  solved,
  pace,
  clicks,
  ioe,
  openings,
  islands,
  zini,
  hzini,
  best,
  effective,
  nf,
  stnb,
  luck,
  path,
  file,
  player
};

using Row = std::vector<std::string>;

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

void fill(Row& row, const protocol::Figures& figures) {
  row[zini] = std::to_string(figures.zini);
  row[hzini] = std::to_string(figures.hzini);
  row[best] = std::to_string(figures.best_plan->size());
  row[effective] =
      fmt::format("{}+{}+{}", figures.left_effective, figures.right_effective, figures.double_effective);
  row[nf] = figures.nf ? "yes" : "no";
  if (figures.rates.stnb) row[stnb] = fmt::format("{:.3f}", *figures.rates.stnb);
  if (figures.pluck) row[luck] = fmt::format("{:.3f}", *figures.pluck);
  if (figures.path) row[path] = fmt::format("{:.0f}", *figures.path);
}

}  // namespace

void FigureTable::add(const std::string& name, const formats::File& read,
                      const std::optional<protocol::Figures>& figures) {
  Row& row = rows_.emplace_back(kColumns.size());
  row[format] = name_of(read.format);
  row[file] = read.place ? fmt::format("{}#{}", name, read.place->game) : name;
  std::visit([&](const auto& content) { fill(row, content); }, read.content);
  if (figures) fill(row, *figures);
}

std::string FigureTable::text() const {
  if (rows_.empty()) return "";
  std::vector<Row> rows = rows_;
  Row& headings = *rows.emplace(rows.begin(), kColumns.size());
  std::array<size_t, kColumns.size()> widths{};
  for (size_t i = 0; i < kColumns.size(); ++i) {
    headings[i] = kColumns[i].heading;
    for (const Row& row : rows) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string lines;
  for (const Row& row : rows) {
    std::string line;
    for (size_t i = 0; i < kColumns.size(); ++i) {
      const std::string_view cell = row[i].empty() ? "-" : std::string_view(row[i]);
      line += fmt::format(fmt::runtime(kColumns[i].is_figure ? "{:>{}}  " : "{:<{}}  "), cell, widths[i]);
    }
    lines += fmt::format("{}\n", formats::strip(line));
  }
  return lines;
}

}  // namespace minewire::cli
