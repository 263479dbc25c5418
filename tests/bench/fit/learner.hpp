#pragma once

#include <random>

#include "server/solver/evaluator.hpp"

namespace minewire::solver {

// A position, and the chance of winning it that play suggests.
struct Lesson {
  Features features;
  double win_chance = 0;
  double weight = 1;  // less where luck plays a larger part
};

// Fits an evaluator to the latest lessons by gradient descent, with Adam.
class Learner {
 public:
  Learner();

  const Evaluator& evaluator() const { return evaluator_; }

  // Remembers a lesson, and now and then takes a step of size `rate` on a random batch of them.
  void learn(Lesson lesson, float rate);

 private:
  void step(float rate);

  std::mt19937 random_;
  Evaluator evaluator_{};
  Weights mean_gradient_{};
  Weights mean_square_{};
  std::vector<Lesson> lessons_;
  size_t seen_ = 0;
};

}  // namespace minewire::solver
