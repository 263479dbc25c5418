#include "client/wording.hpp"

#include <algorithm>

namespace minewire::client {
namespace {

constexpr auto kUnranked = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"custom", "a custom size"},
     {"known_board", "the board could be known"},
     {"cascade", "cascade was on"},
     {"help", "help was used"},
     {"peek", "you peeked"},
     {"pause", "it was paused"},
     {"interrupted", "the server was interrupted"},
     {"too_long", "the game was too long"},
     {"late", "its day had ended"},
     {"low_bbbv", "the board's 3BV is too low"},
     {"pace", "faster than a person can play"}});

std::string ranking(const Result& result) {
  if (result.ranked) return " Ranked.";
  for (const auto& [reason, words] : kUnranked) {
    if (reason == result.unranked) return fmt::format(" Not ranked: {}.", words);
  }
  return "";
}

std::string figures(const Result& result) {
  std::string text = result.solved_bbbv == result.bbbv
                         ? fmt::format("3BV {}", result.bbbv)
                         : fmt::format("3BV {}/{}", result.solved_bbbv, result.bbbv);
  if (result.time > Millis{}) {
    const int64_t hundredths = int64_t{100'000} * result.solved_bbbv / result.time.count();
    text += fmt::format(", {}.{:02} 3BV/s", hundredths / 100, hundredths % 100);
  }
  return text + fmt::format(", {} click{}, efficiency {}%", result.clicks, result.clicks == 1 ? "" : "s",
                            100 * result.solved_bbbv / std::max(result.clicks, 1));
}

}  // namespace

std::string seconds(Millis time, int decimals) {
  const std::string exact = fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000);
  return exact.substr(0, exact.size() - (decimals == 0 ? 4 : 3 - decimals));
}

int percent(double share) {
  if (share <= 0) return 0;
  return share >= 1 ? 100 : std::clamp(static_cast<int>(share * 200 + 1) / 2, 1, 99);
}

std::string describe(const BoardSpec& spec) {
  std::string level = spec.level == "beginner8" ? "beginner" : spec.level;
  if (!level.empty()) {
    level.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(level.front())));
  }
  return fmt::format("{} {}x{}, {} mine{}{}", level, spec.size.width, spec.size.height, spec.mines,
                     spec.mines == 1 ? "" : "s", spec.no_guess ? ", no guessing" : "");
}

// The mark comes first, and every name has one, so that no guest can forge it or push it out of sight.
std::string describe(const Identity& who) {
  return (who.account ? "@" : "~") + who.name + (who.bot ? " (bot)" : "");
}

std::string describe(const Race& race) {
  if (race.eliminates) return describe(race.spec) + ". A mine puts you out.";
  return fmt::format("{}. A mine freezes you for {} s or more.", describe(race.spec),
                     seconds(race.penalty, race.penalty.count() % 1000 == 0 ? 0 : 1));
}

std::string describe(const Racer& racer, Phase phase) {
  if (racer.status == "eliminated") return "out";
  if (racer.status == "timed_out") return "timed out";
  if (racer.status == "finished" && phase == Phase::finished) return seconds(racer.time, 3) + " s";
  if (racer.status == "finished" || racer.status == "left") return racer.status;
  if (!racer.connected) return "away";
  if (phase == Phase::lobby) return racer.ready ? "ready" : "not ready";
  return racer.status;
}

std::vector<std::string> describe_result(const Game& game) {
  const Result& result = *game.progress.result;
  const std::string time = seconds(result.time, 3);
  std::vector<std::string> lines;
  if (game.progress.status == Status::lost) {
    lines.push_back(fmt::format("You lost after {} s.", time));
  } else if (game.kind == "race") {
    lines.push_back(fmt::format("You cleared the board in {} s.", time));
  } else {
    lines.push_back(fmt::format("You won in {} s.{}", time, ranking(result)));
  }
  if (!result.saved) lines.back() += " The server could not save it yet.";
  if (result.bbbv > 0) lines.push_back(figures(result));
  if (!result.code.empty()) lines.push_back("Board code: " + result.code);
  return lines;
}

std::vector<Racer> standings(const Race& race) {
  std::vector<Racer> order;
  const auto ahead = [](const Racer& a, const Racer& b) {
    if (a.rank == b.rank) return a.progress > b.progress;
    return b.rank == 0 || (a.rank != 0 && a.rank < b.rank);
  };
  for (const Racer& racer : race.players) order.insert(std::ranges::upper_bound(order, racer, ahead), racer);
  return order;
}

}  // namespace minewire::client
