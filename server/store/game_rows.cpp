#include "server/store/game_rows.hpp"

namespace minewire::store {
namespace {

// One bit per cell, in row order from the top bit of the first byte.
Blob pack(const Layout& layout) {
  Blob bits{std::string((layout.size().cells() + 7) / 8, '\0')};
  for (int index = 0; index < layout.size().cells(); ++index) {
    // Without a branch, which no processor could predict.
    bits.bytes[index / 8] |= static_cast<char>(static_cast<int>(layout.is_mine(index)) << (7 - index % 8));
  }
  return bits;
}

std::shared_ptr<const Layout> unpack(const Blob& bits, const BoardSpec& spec, std::optional<Grade> grade) {
  std::vector<int> mines;
  for (int index = 0; index < spec.size.cells(); ++index) {
    if ((bits.bytes.at(index / 8) & (0x80 >> index % 8)) != 0) mines.push_back(index);
  }
  if (std::ssize(mines) != spec.mines) throw StorageError("a stored layout is damaged");
  auto layout = std::make_shared<Layout>(spec.size, mines);
  layout->set_grade(grade);
  return layout;
}

}  // namespace

void append_header(Values& values, const GameRecord& game, Now now) {
  const auto& [spec, rules, kind, known_board, bot, day] = game.terms;
  const auto& [banked, running_since] = game.clock;
  values.insert(values.end(), {game.id,
                               kind,
                               spec.size.width,
                               spec.size.height,
                               spec.mines,
                               spec.first_click,
                               spec.no_guess,
                               rules.flag_limit,
                               rules.cascade,
                               rules.survive_mines,
                               known_board,
                               bot,
                               day,
                               game.status,
                               banked,
                               running_since ? now.moment_of(*running_since) : Value(),
                               game.spoiled_by,
                               game.code ? game.code->to_text() : Value(),
                               game.layout ? pack(*game.layout) : Value(),
                               game.head_start.clicks,
                               game.head_start.bbbv,
                               game.layout ? game.layout->grade() : spec.grade,
                               rules.lives});
}

BoardSpec read_spec(const Row& row) {
  return {.size = {row.get<int>("width"), row.get<int>("height")},
          .mines = row.get<int>("mines"),
          .first_click = row.get<FirstClick>("first_click"),
          .no_guess = row.get<bool>("no_guess")};
}

GameRecord read_record(const Row& row, std::string moves, Now now) {
  GameRecord game{
      .id = row.get<GameId>("id"),
      .terms = {.spec = read_spec(row),
                .rules = {row.get<bool>("flag_limit"), row.get<bool>("cascades"),
                          row.get<bool>("survive_mines"), row.get<int>("lives")},
                .kind = row.get<GameKind>("kind"),
                .known_board = row.get<bool>("known_board"),
                .bot = row.get<bool>("bot"),
                .day = row.get<std::optional<Day>>("day")},
      .log = MoveLog::from_bytes(std::move(moves)),
      .clock = {.banked = row.get<Millis>("time_ms")},
      .status = row.get<Status>("status"),
      .spoiled_by = row.get<std::optional<Unranked>>("blemish"),
      .head_start = {row.get<int>("given_clicks"), row.get<int>("given_bbbv")},
  };
  if (const auto code = row.get<std::optional<std::string>>("code")) game.code = BoardCode::from_text(*code);
  // The column has the grade that was asked for until there is a board, whose code then has it.
  const auto grade = row.get<std::optional<Grade>>("grade");
  game.terms.spec.grade = game.code ? game.code->spec.grade : grade;
  if (const auto bits = row.get<std::optional<Blob>>("layout")) {
    game.layout = unpack(*bits, game.terms.spec, grade);
  }
  if (const auto since = row.get<std::optional<Moment>>("running_since")) {
    // Even if the calendar has been set back meanwhile, the game's clock goes on from its last move.
    const Millis at_least = std::max(game.log.last_time() - game.clock.banked, Millis{});
    game.clock.start(std::min(now.instant_of(*since), now.instant - at_least));
  }
  return game;
}

}  // namespace minewire::store
