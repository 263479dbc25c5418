#include "tests/bench/fit/learner.hpp"

#include <bit>
#include <cmath>

namespace minewire::solver {
namespace {

constexpr size_t kMostLessons = 300'000;
constexpr size_t kFewestLessons = 2000;
constexpr size_t kBatch = 128;
constexpr size_t kNewLessonsPerStep = 64;

// Adds a layer's share to its gradient, given the slope of the loss at its outputs.
template <size_t kInputs, size_t kOutputs>
void add_gradient(Dense<kInputs, kOutputs>& gradient, Floats<kInputs> inputs, Floats<kOutputs> slopes) {
  for (size_t in = 0; in < kInputs; ++in) add_scaled(gradient.weights[in], inputs[in], slopes);
  add_scaled(gradient.biases, 1, slopes);
}

// The layer that takes slopes at the outputs back to the inputs.
template <size_t kInputs, size_t kOutputs>
Dense<kOutputs, kInputs> reversed(const Dense<kInputs, kOutputs>& layer) {
  Dense<kOutputs, kInputs> back{};
  for (size_t in = 0; in < kInputs; ++in) {
    for (size_t out = 0; out < kOutputs; ++out) back.weights[out][in] = layer.weights[in][out];
  }
  return back;
}

// An output that was cut off at zero passes no slope on.
template <size_t kSize>
Floats<kSize> where_active(Floats<kSize> slopes, Floats<kSize> outputs) {
  for (size_t i = 0; i < kSize; ++i) slopes[i] = outputs[i] > 0 ? slopes[i] : 0;
  return slopes;
}

// The gradient of the loss over some lessons, by backpropagation.
class Gradient {
 public:
  explicit Gradient(const Evaluator& evaluator) : evaluator_(evaluator) {}

  Weights weights() const { return std::bit_cast<Weights>(sum_); }

  void add(const Lesson& lesson) {
    const Evaluator::Pool pool = evaluator_.pool(lesson.features);
    const auto hidden = evaluator_.hidden(pool);
    const float log_chance = evaluator_.log_chance.sums(hidden)[0];

    // Poisson's loss, whose best fit is the mean.
    const Floats<1> error{
        static_cast<float>(lesson.weight * (std::exp(std::min<double>(log_chance, 1)) - lesson.win_chance))};
    add_gradient(sum_.log_chance, hidden, error);
    const auto hidden_slopes = where_active(log_chance_back_.sums(error), hidden);
    add_gradient(sum_.hidden, pool, hidden_slopes);
    const Evaluator::Pool slopes = hidden_back_.sums(hidden_slopes);

    for (const Features::Cell& cell : lesson.features.leads) {
      add_cell(evaluator_.lead, lead_back_, sum_.lead, cell, [&](size_t i, float) {
        const float rest = 1 - pool[Evaluator::kLeadSums + i];
        return slopes[Evaluator::kLeadSums + i] * rest * rest;
      });
    }
    Evaluator::Traits peak_slopes;  // each goes to the first cell that reaches its peak
    std::copy_n(slopes.begin() + Evaluator::kDoubtPeaks, peak_slopes.size(), peak_slopes.begin());
    for (const Features::Cell& cell : lesson.features.doubts) {
      add_cell(evaluator_.doubt, doubt_back_, sum_.doubt, cell, [&](size_t i, float trait) {
        const float at_peak = peak_slopes[i] * (trait >= pool[Evaluator::kDoubtPeaks + i] ? 1.F : 0.F);
        peak_slopes[i] -= at_peak;
        return slopes[Evaluator::kDoubtSums + i] * Evaluator::kDoubtScale + at_peak;
      });
    }
  }

 private:
  using Back = Dense<Evaluator::kTraits, Evaluator::kHidden>;

  template <class Slope>
  static void add_cell(const Evaluator::CellNetwork& network, const Back& back, Evaluator::CellNetwork& sum,
                       const Features::Cell& cell, Slope slope_of) {
    const auto middle = network.first(cell);
    const Evaluator::Traits traits = network.second(middle);
    Evaluator::Traits slopes;
    for (size_t i = 0; i < slopes.size(); ++i) slopes[i] = slope_of(i, traits[i]);
    slopes = where_active(slopes, traits);
    add_gradient(sum.second, middle, slopes);
    add_gradient(sum.first, cell, where_active(back.sums(slopes), middle));
  }

  const Evaluator& evaluator_;
  Evaluator sum_{};
  Back lead_back_ = reversed(evaluator_.lead.second);
  Back doubt_back_ = reversed(evaluator_.doubt.second);
  decltype(reversed(Evaluator::hidden)) hidden_back_ = reversed(evaluator_.hidden);
  decltype(reversed(Evaluator::log_chance)) log_chance_back_ = reversed(evaluator_.log_chance);
};

// Every output starts out active for most inputs.
template <size_t kInputs, size_t kOutputs>
void scatter(Dense<kInputs, kOutputs>& layer, float spread, std::mt19937& random) {
  for (auto& row : layer.weights) {
    for (float& weight : row) weight = spread * (static_cast<float>(random() % 2001) / 1000 - 1);
  }
  layer.biases.fill(0.2F);
}

}  // namespace

Learner::Learner() {
  for (Evaluator::CellNetwork* network : {&evaluator_.lead, &evaluator_.doubt}) {
    scatter(network->first, 0.3F, random_);
    scatter(network->second, 0.2F, random_);
  }
  scatter(evaluator_.hidden, 0.12F, random_);
  scatter(evaluator_.log_chance, 0.05F, random_);
  evaluator_.log_chance.biases = {-0.7F};
  mean_square_.fill(1);
}

void Learner::learn(Lesson lesson, float rate) {
  if (lessons_.size() < kMostLessons) lessons_.emplace_back();
  lessons_[seen_++ % kMostLessons] = std::move(lesson);
  if (seen_ >= kFewestLessons && seen_ % kNewLessonsPerStep == 0) step(rate);
}

void Learner::step(float rate) {
  // Early lessons rest on a poor evaluator, and are soon left behind.
  const size_t recent = std::min(lessons_.size(), kFewestLessons / 2 + seen_ / 16);
  Gradient gradient(evaluator_);
  for (size_t i = 0; i < kBatch; ++i) gradient.add(lessons_[(seen_ - 1 - random_() % recent) % kMostLessons]);

  const Weights slopes = gradient.weights();
  auto weights = std::bit_cast<Weights>(evaluator_);
  for (size_t i = 0; i < weights.size(); ++i) {
    const float slope = slopes[i] + 1e-12F;  // keeps the means clear of slow subnormal numbers
    mean_gradient_[i] += 0.1F * (slope - mean_gradient_[i]);
    mean_square_[i] += 0.002F * (slope * slope - mean_square_[i]);
    weights[i] -= rate * mean_gradient_[i] / (std::sqrt(mean_square_[i]) + 1e-3F);
  }
  evaluator_ = std::bit_cast<Evaluator>(weights);
}

}  // namespace minewire::solver
