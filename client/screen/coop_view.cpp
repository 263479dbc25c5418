#include "client/screen/coop_view.hpp"

#include <algorithm>

#include "client/coop_wording.hpp"
#include "client/screen/table.hpp"
#include "client/wording.hpp"
#include "common/text.hpp"

namespace minewire::client {
namespace {

// Over the right of a cell's two columns, which leaves its number clear. Only AA and beyond take both.
void put_sign(Canvas& canvas, const Viewport& view, Point cell, std::string_view sign, Style style) {
  const Point offset{cell.x - view.first.x, cell.y - view.first.y};
  if (!view.cells.contains(offset)) return;
  const int end = view.corner.x + (offset.x + 1) * Viewport::kCellWidth;
  canvas.put({end - width_of(sign), view.corner.y + offset.y}, sign, style);
}

void draw_owners(Canvas& canvas, const Game& game, const Viewport& view, Point cursor) {
  constexpr int kInkCount = 6;
  const Size size = game.board.size();
  for (const auto& [index, colour] : game.owners) {
    const Point cell{index % size.width, index / size.width};
    if (!size.contains(cell) || colour < 0) continue;
    Style style{static_cast<Ink>(1 + colour % kInkCount), cell == cursor ? Paper::cursor : Paper::open, true};
    if (game.board.at(cell) == Cell::exploded) style = {Ink::plain, Paper::mine, true};
    put_sign(canvas, view, cell, letter_of(colour), style);
  }
}

const Point* pointer_of(const Game& game, const protocol::Racer& racer) {
  const auto found = game.pointers.find(racer.who.id);
  const bool here = racer.connected && racer.seated && racer.colour && !game.progress.result;
  return here && found != game.pointers.end() ? &found->second : nullptr;
}

void draw_crew(Canvas& canvas, const State& state, Point corner, int last_row) {
  canvas.put(corner, fmt::format("Lives {}", state.game->progress.lives.value_or(0)), kStrong);
  const int width = std::min(canvas.size.width - corner.x, kNameWidth);
  int y = corner.y + 1;
  for (const protocol::Racer& racer : state.race->players) {
    if (y > last_row) return;
    std::string note;
    if (const Point* at = pointer_of(*state.game, racer)) note = fmt::format(" {},{}", at->x, at->y);
    if (!racer.connected || !racer.seated) note = racer.seated ? " away" : " left";
    const std::string name = describe_friend(state, racer.who.id);
    canvas.put({corner.x, y++}, std::string(clip(name, width - width_of(note))) + note,
               style_of(state, racer.who));
  }
}

}  // namespace

void draw_friends(Canvas& canvas, const State& state, const Viewport& view, Point cursor, SteadyTime now) {
  const Game& game = *state.game;
  for (const protocol::Racer& racer : state.race->players) {
    if (const Point* at = pointer_of(game, racer)) {
      put_sign(canvas, view, *at, ascii_lower(letter_of(*racer.colour)), {Ink::plain, Paper::evidence, true});
    }
  }
  draw_owners(canvas, game, view, cursor);
  if (const protocol::Pointing* look = state.fresh_look(now)) {
    put_sign(canvas, view, {look->x, look->y}, "@", {Ink::plain, Paper::guess, true});
  }
  draw_crew(canvas, state, {view.right() + 2, view.corner.y - 1}, view.bottom());
}

}  // namespace minewire::client
