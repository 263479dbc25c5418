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

std::string clock_time(Millis time) {
  const auto left = std::chrono::ceil<std::chrono::seconds>(time).count();
  if (left < 3600) return fmt::format("{}:{:02}", left / 60, left % 60);
  return fmt::format("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60);
}

std::string counted(int number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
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
  std::string text = describe(settings.spec);
  if (settings.mode == RoomMode::coop) {
    const int lives = settings.lives.value_or(0);
    return fmt::format("{}. Together, with {} {}{}.", text, lives, lives == 1 ? "life" : "lives",
                       settings.hints.value_or(true) ? "" : " and no hints");
  }
  const auto span = [](Millis time) { return seconds(time, time.count() % 1000 == 0 ? 0 : 1) + " s"; };
  text += settings.on_mine == OnMine::eliminate
              ? ". A mine puts you out."
              : fmt::format(". A mine freezes you for {} or more.", span(settings.penalty_ms));
  if (settings.grace_ms) text += fmt::format(" It ends {} after the first finish.", span(*settings.grace_ms));
  if (settings.watch_delay_ms) {
    text += fmt::format(" Boards are shown {} late.", span(*settings.watch_delay_ms));
  }
  return text + (settings.level_lag ? " Lag is levelled." : "");
}

std::string round_trip(const protocol::Racer& racer) {
  return racer.rtt_ms > Millis{} && racer.connected ? fmt::format("{} ms", racer.rtt_ms.count()) : "";
}

std::string describe_restrictions(const message::Race& race) {
  return std::string(race.locked ? " The room is locked." : "") + (race.chat ? "" : " The chat is off.") +
         (race.called_off.value_or(false) ? " The host called the last round off." : "");
}

Identity speaker_of(const message::Said& said) {
  return {.id = said.player, .name = said.name, .account = said.account, .bot = said.bot};
}

std::string describe(const message::Said& said) {
  return fmt::format("{}{}: {}", said.aside.value_or(false) ? "(aside) " : "", describe(speaker_of(said)),
                     said.text);
}

std::string letter_of(int colour) {
  constexpr int kLetters = 26;
  std::string letters;
  for (; colour >= 0; colour = colour / kLetters - 1) {
    letters.insert(0, 1, static_cast<char>('A' + colour % kLetters));
  }
  return letters;
}

const protocol::Racer* find_racer(const message::Race& race, const PlayerId& player) {
  const auto found = std::ranges::find_if(
      race.players, [&](const protocol::Racer& racer) { return racer.who.id == player; });
  return found == race.players.end() ? nullptr : &*found;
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
  if (game.kind == GameKind::coop) {
    const bool won = game.progress.status == Status::won;
    lines.push_back(fmt::format("Together you {} {} s.", won ? "cleared the board in" : "lost after", time));
  } else if (game.progress.status == Status::lost) {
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
  if (const auto grade = result.disclosure->board_grade) {
    lines.back() += fmt::format(", {} logic", name_of(*grade));
  }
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
  for (const protocol::Watcher& watcher : race.watchers) {
    text += std::exchange(separator, ", ") + describe(watcher.who);
  }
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
