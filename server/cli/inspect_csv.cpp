#include "server/cli/inspect_csv.hpp"

namespace minewire::cli {

// What comes before the figures.
struct CsvSummary {
  std::string file;
  std::optional<int> game;
  formats::Format format{};
  std::string player;
  int width = 0;
  int height = 0;
  int mines = 0;
  std::optional<int> bbbv;
  std::optional<int> openings;
  std::optional<int> islands;
  std::optional<Status> status;
  std::optional<Millis> time_ms;
  std::optional<int> solved_bbbv;
  std::optional<int> clicks;
};
BOOST_DESCRIBE_STRUCT(CsvSummary, (),
                      (file, game, format, player, width, height, mines, bbbv, openings, islands, status,
                       time_ms, solved_bbbv, clicks))

namespace {

// Calls visit(name, cell) for each column that a struct has.
template <class Fields, class Visit>
void for_each_column(const Fields& fields, Visit visit) {
  json::for_each_field<Fields>(fields, [&]<class T>(std::string_view name, const T& value) {
    if constexpr (json::kIs<T, Flat>) {
      for_each_column<typename T::Fields>(value, visit);
    } else if constexpr (std::same_as<T, std::optional<Millis>>) {
      visit(name, value ? std::optional(value->count()) : std::nullopt);
    } else if constexpr (std::same_as<T, decltype(protocol::Figures::best_plan)>) {
      visit(name, value ? value->size() : 0);
    } else {
      visit(name, value);
    }
  });
}

void summarise(CsvSummary& summary, const Layout& layout) {
  const Statistics statistics = measure(layout, Board(layout.size(), layout.mines()));
  summary.width = layout.size().width;
  summary.height = layout.size().height;
  summary.mines = layout.mines();
  summary.bbbv = statistics.bbbv;
  summary.openings = statistics.openings;
  summary.islands = statistics.islands;
}

void summarise(CsvSummary& summary, const formats::Position& position) {
  if (position.layout) return summarise(summary, *position.layout);
  summary.width = position.board.size().width;
  summary.height = position.board.size().height;
  summary.mines = position.board.mines();
}

void summarise(CsvSummary& summary, const formats::Replay& replay) {
  summarise(summary, replay.layout);
  summary.player = replay.player;
  summary.status = replay.result.status;
  summary.time_ms = replay.result.time;
  summary.solved_bbbv = replay.result.disclosure->statistics.solved_bbbv;
  summary.clicks = replay.result.clicks - replay.head_start.clicks;
}

}  // namespace

FigureCsv::FigureCsv() {
  const auto write_name = [&](std::string_view name, const auto&) { csv_.cell(name); };
  for_each_column(CsvSummary{}, write_name);
  for_each_column(protocol::Figures{}, write_name);
  csv_.end_row();
}

void FigureCsv::add(const std::string& name, const formats::File& read,
                    const std::optional<protocol::Figures>& figures) {
  CsvSummary summary{.file = name, .format = read.format};
  if (read.place) summary.game = read.place->game;
  std::visit([&](const auto& content) { summarise(summary, content); }, read.content);
  for_each_column(summary, [&](std::string_view, const auto& cell) { csv_.cell(cell); });
  for_each_column(figures.value_or(protocol::Figures{}), [&](std::string_view, const auto& cell) {
    csv_.cell(figures ? std::make_optional(cell) : std::nullopt);
  });
  csv_.end_row();
}

}  // namespace minewire::cli
