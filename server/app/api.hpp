#pragma once

#include "server/app/exchange.hpp"
#include "server/app/services.hpp"

namespace minewire::app {

// The routes under /api/. Their answers are read and written off the loop.
class Api {
 public:
  explicit Api(Services& services) : services_(services) {}

  void serve(Exchange& exchange);

 private:
  // `id` is what stood for the route's *.
  void game(Exchange& exchange, const std::string& id);
  void review(Exchange& exchange, const std::string& id);
  void export_game(Exchange& exchange, const std::string& id);
  void import_file(Exchange& exchange, const std::string& id);
  void round(Exchange& exchange, const std::string& id);
  void leaderboard(Exchange& exchange, const std::string& id);
  void ratings(Exchange& exchange, const std::string& id);
  void profile(Exchange& exchange, const std::string& id);
  void history(Exchange& exchange, const std::string& id);
  void own_data(Exchange& exchange, const std::string& id);
  void public_races(Exchange& exchange, const std::string& id);

  // Reads a finished game, and answers with what `job` makes of it on the solver's workers.
  void with_game(Exchange& exchange, const std::string& id,
                 std::function<net::HttpResponse(const store::FinishedGame&)> job);

  Day today() const { return day_of(services_.now()); }

  Services& services_;
};

}  // namespace minewire::app
