#pragma once

#include "tests/app/world.hpp"

namespace minewire {

// Olga organises, and the rest play.
class Events : public World {
 protected:
  using World::World;
  using Clients = std::vector<Client*>;

  void create(Json fields, const Clients& players) {
    fields.emplace("name", "Friday cup");
    fields.emplace("level", "intermediate");
    id = olga.ask("event_create", fields)["event"];
    for (Client* client : players) join(*client);
  }

  void series(Json fields, const Clients& players) {
    fields["format"] = "series";
    create(std::move(fields), players);
    olga.ask("event_start", {{"event", id}});
  }

  void arena(Json fields, const Clients& players) {
    fields["format"] = "arena";
    create(std::move(fields), players);
    olga.ask("event_start", {{"event", id}});
  }

  Json join(Client& client, bool spectate = false) {
    return client.ask("event_join", {{"event", id}, {"spectate", spectate}});
  }

  // Waits for the countdown that has been called, and lets it run out.
  void await_boards(const Clients& racers) {
    loop.advance(10ms);
    for (const Client* racer : racers) {
      loop.run_until([&] { return racer->race.is_object() && racer->race["phase"] == "countdown"; });
    }
    loop.advance(3s);
  }

  // They clear the board in this order.
  void play(const Clients& racers) {
    await_boards(racers);
    for (Client* racer : racers) {
      racer->solve();
      loop.advance(100ms);
    }
    settle();
  }

  static Json latest(const Client& client, std::string_view type) {
    const auto is_wanted = [&](const Json& frame) { return frame["type"] == type; };
    const auto found = std::find_if(client.frames.rbegin(), client.frames.rend(), is_wanted);
    return found == client.frames.rend() ? Json() : *found;
  }

  static std::vector<std::string> heard(const Client& client) {
    std::vector<std::string> lines;
    for (const Json& frame : client.frames) {
      if (frame["type"] == "said" && !frame.contains("id")) lines.push_back(frame["text"]);
    }
    return lines;
  }

  static std::vector<std::string> rows(const Json& event) {
    std::vector<std::string> lines;
    for (const Json& row : event.at("standings")) {
      lines.push_back(
          fmt::format("{} {}", row["player"]["name"].get<std::string>(), row["points"].get<int>()));
    }
    return lines;
  }

  // The news lags a little behind.
  Json news(const Client& client) {
    settle();
    return latest(client, "event");
  }

  Json stored() { return get("/api/events/" + id); }

  Client& olga = player({{"name", "Olga"}});
  Client& ada = player({{"name", "Ada"}});
  Client& ben = player({{"name", "Ben"}});
  Client& cy = player({{"name", "Cy"}});
  std::string id;
};

}  // namespace minewire
