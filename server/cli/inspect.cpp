#include "server/cli/inspect.hpp"

#include <cstdio>
#include <cstring>
#include <filesystem>

#include <sys/stat.h>

#include "common/json/write.hpp"
#include "common/text.hpp"
#include "server/cli/inspect_csv.hpp"
#include "server/cli/inspect_table.hpp"
#include "server/fair_play/judge.hpp"
#include "server/formats/text.hpp"
#include "server/wire/replays.hpp"
#include "server/wire/reviews.hpp"

namespace minewire::cli {

BOOST_DEFINE_ENUM_CLASS(Plausibility, plausible, suspect)

struct FairPlay {
  Plausibility verdict{};
  std::vector<Signal> signals;
};
BOOST_DESCRIBE_STRUCT(FairPlay, (), (verdict, signals))

// What --json prints for one file, or one game of a set.
struct Report {
  std::string file;
  std::optional<Flat<body::File>> summary;
  std::optional<FairPlay> fair_play;
  std::optional<std::string> error;
  std::optional<protocol::Figures> figures;
};
BOOST_DESCRIBE_STRUCT(Report, (), (file, summary, fair_play, error, figures))

namespace {

using formats::printable;

constexpr auto kEndings = std::to_array<std::string_view>(
    {".abf", ".avf", ".evf", ".evfs", ".mbf", ".mine", ".mvf", ".rawvf", ".rmv"});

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

// A folder stands for the boards and replays in it and below it.
std::vector<std::string> files_at(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string ending = ascii_lower(entry->path().extension().string());
    // macOS leaves a hidden "._" twin beside each file on a disk of another system.
    const bool hidden = entry->path().filename().string().starts_with('.');
    if (!hidden && std::ranges::count(kEndings, ending) > 0) files.push_back(entry->path());
  }
  if (error) refuse(ErrorCode::not_found, "{}", error.message());
  if (files.empty()) refuse(ErrorCode::not_found, "no board or replay file is in this directory");
  std::ranges::sort(files);
  return files;
}

std::optional<FairPlay> fair_play_of(const formats::Replay* replay) {
  if (replay == nullptr) return std::nullopt;
  const fair_play::Trail trail = fair_play::follow(replay->layout, {}, replay->moves, replay->head_start);
  std::vector<Signal> signals = fair_play::judge(trail, {.pointer = replay->pointer});
  const Plausibility verdict = signals.empty() ? Plausibility::plausible : Plausibility::suspect;
  return FairPlay{verdict, std::move(signals)};
}

// Gathers the files' figures, and carries on past one that cannot be read.
class Inspector {
 public:
  explicit Inspector(Listing listing) : listing_(listing) {}

  void add_path(const std::string& path) {
    try {
      for (const std::string& file : files_at(path)) add_file(file);
    } catch (const Refusal& refusal) {
      add_error(printable(path), refusal.what());
    }
  }

  // Returns the exit status.
  int print() const {
    switch (listing_) {
      case Listing::table: fmt::print("{}", table_.text()); break;
      case Listing::csv: fmt::print("{}", csv_.text()); break;
      case Listing::json: fmt::print("[\n{}\n]\n", reports_); break;
    }
    return failed_ ? 1 : 0;
  }

 private:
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

  void add_game(const std::string& name, const formats::FileReader& reader, int game) {
    try {
      const formats::File read = reader.read(game);
      const auto* replay = std::get_if<formats::Replay>(&read.content);
      std::optional<protocol::Figures> figures;
      if (replay != nullptr) figures = wire::Reviewed(*replay).figures_and_plan(false);
      switch (listing_) {
        case Listing::table: return table_.add(name, read, figures);
        case Listing::csv: return csv_.add(name, read, figures);
        case Listing::json:
          return add_report({.file = name,
                             .summary = wire::file_summary(read),
                             .fair_play = fair_play_of(replay),
                             .figures = figures});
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

  Listing listing_;
  bool failed_ = false;
  FigureTable table_;
  FigureCsv csv_;
  std::string reports_;
};

}  // namespace

int inspect(std::span<const std::string> paths, Listing listing) {
  Inspector inspector(listing);
  for (const std::string& path : paths) inspector.add_path(path);
  return inspector.print();
}

}  // namespace minewire::cli
