#include "client/wording.hpp"

#include <algorithm>
#include <climits>
#include <utility>

namespace minewire::client {
namespace {

constexpr auto kUnranked = std::to_array<std::pair<Unranked, std::string_view>>(
    {{Unranked::custom, "a custom size"},
     {Unranked::known_board, "the board could be known"},
     {Unranked::chosen_grade, "its grade was chosen"},
     {Unranked::cascade, "cascade was on"},
     {Unranked::help, "help was used"},
     {Unranked::peek, "you peeked"},
     {Unranked::pause, "it was paused"},
     {Unranked::interrupted, "the server was interrupted"},
     {Unranked::too_long, "the game was too long"},
     {Unranked::late, "its day had ended"},
     {Unranked::low_bbbv, "the board's 3BV is too low"},
     {Unranked::pace, "faster than a person can play"}});

std::string ranking(const protocol::Result& result) {
  if (result.ranked) return " Ranked.";
  if (result.held.value_or(false)) return " Saved; a moderator will take a look before it goes on the lists.";
  for (const auto& [reason, words] : kUnranked) {
    if (reason == result.unranked) return fmt::format(" Not ranked: {}.", words);
  }
  return "";
}

// A game that was taken up in its middle is measured by what its player added.
std::string figures(const protocol::Result& result) {
  const int bbbv = result.disclosure->bbbv;
  const int solved = result.played_bbbv.value_or(result.disclosure->solved_bbbv);
  const int clicks = result.played_clicks.value_or(result.clicks);
  std::string text = solved == bbbv ? fmt::format("3BV {}", bbbv) : fmt::format("3BV {}/{}", solved, bbbv);
  if (result.time_ms > Millis{}) {
    const int64_t hundredths = int64_t{100'000} * solved / result.time_ms.count();
    text += fmt::format(", {}.{:02} 3BV/s", hundredths / 100, hundredths % 100);
  }
  return text + fmt::format(", {} click{}, efficiency {}%", clicks, clicks == 1 ? "" : "s",
                            100 * solved / std::max(clicks, 1));
}

std::string standing_line(const WinStanding& standing, Millis time) {
  std::string text;
  if (standing.personal_best && standing.previous_ms) {
    text = fmt::format("Personal best, by {} s! ", seconds(*standing.previous_ms - time, 3));
  } else if (standing.personal_best) {
    text = "Personal best! ";
  } else if (standing.previous_ms) {
    text = fmt::format("Your best is {} s. ", seconds(*standing.previous_ms, 3));
  }
  const auto& [day, week, all] = standing.rank;
  text += fmt::format("Rank {} today", day);
  return text + (week && all ? fmt::format(", {} this week, {} of all time.", *week, *all) : ".");
}

// A game that was taken up in its middle has no pace of its own.
std::optional<Millis> time_at_pace(const protocol::Result& result) {
  const auto& board = *result.disclosure;
  if (result.played_bbbv || board.solved_bbbv < 2 || result.time_ms == Millis{}) return std::nullopt;
  return result.time_ms * board.bbbv / board.solved_bbbv;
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

std::string describe(const protocol::Spec& spec) {
  const protocol::Dimensions& size = spec.size;
  std::string level(
      name_of(size.level == protocol::LevelName::beginner8 ? protocol::LevelName::beginner : size.level));
  level.front() += 'A' - 'a';
  const std::string grade = spec.grade ? fmt::format(" ({})", name_of(*spec.grade)) : "";
  return fmt::format("{} {}x{}, {} mine{}{}{}", level, size.width, size.height, size.mines,
                     size.mines == 1 ? "" : "s", spec.no_guess ? ", no guessing" : "", grade);
}

// The mark comes first, and every name has one, so that no guest can forge it or push it out of sight.
std::string describe(const Identity& who) {
  if (who.deleted.value_or(false)) return "(deleted player)";
  return (who.account ? "@" : "~") + who.name + (who.bot ? " (bot)" : "");
}

std::string describe(const protocol::Settings& settings) {
  if (settings.on_mine == OnMine::eliminate) return describe(settings.spec) + ". A mine puts you out.";
  return fmt::format("{}. A mine freezes you for {} s or more.", describe(settings.spec),
                     seconds(settings.penalty_ms, settings.penalty_ms.count() % 1000 == 0 ? 0 : 1));
}

std::string describe(const protocol::Racer& racer, Phase phase) {
  switch (racer.status) {
    case RacerStatus::eliminated: return "out";
    case RacerStatus::timed_out: return "timed out";
    case RacerStatus::left: return "left";
    case RacerStatus::finished: return racer.finish ? seconds(racer.finish->time_ms, 3) + " s" : "finished";
    case RacerStatus::waiting:
    case RacerStatus::racing: break;
  }
  if (!racer.connected) return "away";
  if (phase == Phase::lobby) return racer.ready ? "ready" : "not ready";
  return std::string(name_of(racer.status));
}

std::string describe(const protocol::Figures& figures) {
  std::string text = fmt::format("ZiNi {}, {} effective clicks", figures.zini,
                                 figures.left_effective + figures.right_effective + figures.double_effective);
  if (figures.rates.stnb) text += fmt::format(", STNB {:.2f}", *figures.rates.stnb);
  if (figures.pluck) text += fmt::format(", pLuck {:.2f}", *figures.pluck);
  return text + (figures.nf ? ", no flags" : "");
}

std::vector<std::string> describe_result(const Game& game) {
  const protocol::Result& result = *game.progress.result;
  const std::string time = seconds(result.time_ms, 3);
  std::vector<std::string> lines;
  if (game.progress.status == Status::lost) {
    lines.push_back(fmt::format("You lost after {} s.", time));
  } else if (game.kind == GameKind::race) {
    lines.push_back(fmt::format("You cleared the board in {} s.", time));
  } else {
    lines.push_back(fmt::format("You won in {} s.{}", time, ranking(result)));
  }
  if (!result.saved.value_or(true)) lines.back() += " The server could not save it yet.";
  if (result.standing) lines.push_back(standing_line(*result.standing, result.time_ms));
  if (!result.disclosure) return lines;
  lines.push_back(figures(result));
  if (const auto grade = result.disclosure->board_grade)
    lines.back() += fmt::format(", {} logic", name_of(*grade));
  if (const auto paced = time_at_pace(result); paced && result.status == Status::lost) {
    lines.push_back(fmt::format("At this pace the board would have taken {} s.", seconds(*paced, 1)));
  }
  if (result.disclosure->code) lines.push_back("Board code: " + *result.disclosure->code);
  return lines;
}

std::string describe_watchers(const State& state) {
  const message::Race& race = *state.race;
  if (race.spectators == 0) return "";
  std::string text = fmt::format("{} watching{}", race.spectators, state.seat() ? "" : ", with you");
  const char* separator = ": ";
  for (const protocol::Watcher& watcher : race.watchers)
    text += std::exchange(separator, ", ") + describe(watcher.who);
  return text;
}

std::string describe(Aside game) {
  return fmt::format("your {} game", name_of(game));
}

std::vector<protocol::Racer> by_place(const message::Race& race) {
  std::vector<protocol::Racer> order = race.players;
  const auto place = [](const protocol::Racer& racer) {
    return std::pair(racer.finish ? racer.finish->rank : INT_MAX, -racer.progress);
  };
  std::ranges::stable_sort(order, {}, place);
  return order;
}

std::span<const protocol::Standing> overall(const message::Race& race) {
  if (race.rounds == 0 || !race.standings) return {};
  return *race.standings;
}

}  // namespace minewire::client
