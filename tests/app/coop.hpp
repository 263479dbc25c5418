#pragma once

#include "tests/app/race.hpp"

namespace minewire {

class Coop : public Race {
 protected:
  void begin(Json settings = {}) {
    settings["mode"] = "coop";
    open(std::move(settings));
    ada.ask("race_start");
  }

  // Everyone takes in what has happened so far.
  void catch_up(std::initializer_list<Client*> clients) {
    for (int turn = 0; turn < 2; ++turn) {
      for (Client* client : clients) client->pong(0ms);
      loop.advance(400ms);
    }
  }

  static char shown(const Client& client, Point cell) { return client.rows.at(cell.y).at(cell.x); }

  // Opens every safe cell, by turns.
  Json clear(std::vector<Client*> team) {
    Json update;
    for (int cell = 0, turn = 0; !update.contains("result"); ++cell) {
      if (layout.is_mine(cell) || is_number(team[0]->board().at(cell))) continue;
      update = team[turn++ % team.size()]->reveal(layout.size().point(cell));
    }
    team[0]->await_finish();
    return update;
  }
};

}  // namespace minewire
