#include "server/wire/file_messages.hpp"

#include "server/wire/help_messages.hpp"
#include "server/wire/record_messages.hpp"

namespace minewire::wire {
namespace {

void write_size(JsonWriter& out, Size size, int mines) {
  const auto level = level_of(size, mines);
  out.add("level", level ? name_of(*level) : "custom");
  out.add("width", size.width).add("height", size.height).add("mines", mines);
}

void write_content(JsonWriter& out, const formats::Replay& replay) {
  write_size(out, replay.layout.size(), replay.layout.mines());
  out.add("flag_limit", false).add("cascade", false);
  if (!replay.player.empty()) out.object("player").add("name", replay.player).close();
  write_result(out.add_list("layout", replay.layout.to_rows()).object("result"), replay.result);
  out.close();
}

void write_content(JsonWriter& out, const Layout& layout) {
  write_size(out, layout.size(), layout.mines());
  const Statistics figures = measure(layout, Board(layout.size(), layout.mines()));
  out.add("bbbv", figures.bbbv).add("openings", figures.openings).add("islands", figures.islands);
  out.add_list("layout", layout.to_rows());
}

void write_content(JsonWriter& out, const formats::Position& position) {
  const Board& board = position.board;
  position.layout ? write_content(out, *position.layout) : write_size(out, board.size(), board.mines());
  out.array("rows");
  for (int y = 0; y < board.size().height; ++y) out.push(board.row(y));
  out.close();
}

}  // namespace

void write_file_summary(JsonWriter& out, const formats::File& file) {
  out.add("kind", file.kind()).add("format", file.format);
  std::visit([&](const auto& content) { write_content(out, content); }, file.content);
}

std::string import_body(const formats::File& file, ReplayExtras extras) {
  JsonWriter out;
  write_file_summary(out, file);
  if (const auto* replay = std::get_if<formats::Replay>(&file.content)) {
    if ((extras.changes || extras.review) && std::ssize(replay->moves) > Game::kMaxLoggedMoves) {
      refuse(ErrorCode::bad_request, "the replay has {} moves, but at most {} can be played back or reviewed",
             replay->moves.size(), Game::kMaxLoggedMoves);
    }
    write_moves(out, replay->layout, {}, replay->moves, extras.changes);
    if (extras.review) write_review(out, review_game(replay->layout, {}, replay->moves));
  }
  return out.finish();
}

}  // namespace minewire::wire
