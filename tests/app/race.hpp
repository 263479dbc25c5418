#pragma once

#include "server/no_guess/generate.hpp"
#include "tests/app/world.hpp"

namespace minewire {

inline Json at(Point cell) {
  return {{"x", cell.x}, {"y", cell.y}};
}

// Ada hosts, and Ben has joined. The tests know the board, and the players do not.
class Race : public World {
 protected:
  void open(Json settings = {}) {
    settings["code"] = code.to_text();
    room = ada.ask("race_create", settings)["race"];
    join(ben);
  }

  Client& join(Client& client, bool spectate = false) {
    client.ask("race_join", {{"race", room}, {"spectate", spectate}});
    return client;
  }

  void start() {
    ada.ask("race_start");
    loop.advance(3s);
  }

  // A covered cell of the client's board: a mine, or a safe number.
  Point covered(const Client& client, bool mine) const {
    const Board board = client.board();
    int index = 0;
    while (board.at(index) != Cell::covered || layout.is_mine(index) != mine || layout.is_zero(index)) {
      ++index;
    }
    return layout.size().point(index);
  }

  Json hit_mine(Client& client) const { return client.reveal(covered(client, true)); }

  BoardCode code{{{16, 16}, 40, FirstClick::opening, true}, seed_from_text("race"), {8, 8}};
  Layout layout = generate(code).value();
  Client& ada = player({{"name", "Ada"}});
  Client& ben = player({{"name", "Ben"}});
  std::string room;
};

}  // namespace minewire
