#include "server/app/computer.hpp"

#include <cmath>

#include "server/game/random_stream.hpp"
#include "server/solver/analysis.hpp"

namespace minewire::app {
namespace {

// A computer never chords, so these make about 0.5, 1.2 and 2.5 3BV a second.
Millis time_per_click(Pace pace) {
  return Millis(std::array{1500, 620, 300}.at(static_cast<size_t>(pace)));
}

class Computer : public std::enable_shared_from_this<Computer> {
 public:
  Computer(Services& services, std::string sponsor, std::shared_ptr<const Game> game, Pace pace,
           std::function<void(Move)> play)
      : services_(services),
        sponsor_(std::move(sponsor)),
        game_(std::move(game)),
        pace_(pace),
        play_(std::move(play)),
        random_(game_->id()) {}

  void think() {
    if (game_->over()) return;
    std::erase_if(targets_, [&](Point cell) { return !can_open(game_->board().at(cell)); });
    if (!targets_.empty()) return click_after(time_per_click(pace_) * (50 + random_.below(101)) / 100);
    try {
      services_.solvers.run(
          {sponsor_}, [board = game_->board()] { return next_step(board); },
          [self = shared_from_this()](const net::Outcome<Step>& outcome) { self->take_up(outcome.value); });
    } catch (const Refusal&) {
      take_up(std::nullopt);
    }
  }

 private:
  void take_up(const std::optional<Step>& step) {
    if (step) targets_ = step->guess ? std::vector{*step->guess} : step->safe;
    if (!targets_.empty()) return think();
    services_.loop.after(time_per_click(pace_), [self = shared_from_this()] { self->think(); });
  }

  void click_after(Millis delay) {
    services_.loop.after(delay, [self = shared_from_this()] { self->click(); });
  }

  void click() {
    if (game_->over()) return;
    // Like a hand, it works its way along from where it is.
    hand_ = std::ranges::min(targets_, {},
                             [&](Point cell) { return std::hypot(cell.x - hand_.x, cell.y - hand_.y); });
    try {
      play_({Action::reveal, hand_});
    } catch (const Refusal& refusal) {
      if (refusal.retry()) return click_after(*refusal.retry());
    }
    think();
  }

  Services& services_;
  std::string sponsor_;
  std::shared_ptr<const Game> game_;
  Pace pace_;
  std::function<void(Move)> play_;
  RandomStream random_;
  std::vector<Point> targets_;
  Point hand_ = game_->board().size().centre();
};

}  // namespace

void run_computer(Services& services, std::string sponsor, std::shared_ptr<const Game> game, Pace pace,
                  std::function<void(Move)> play) {
  std::make_shared<Computer>(services, std::move(sponsor), std::move(game), pace, std::move(play))->think();
}

}  // namespace minewire::app
