#pragma once

#include <memory>

#include "server/app/failure.hpp"

namespace minewire::app {

// Someone who waits for the answer to a request, which may take several steps with a worker's job between
// them. `Self` has reply(const Refusal&), and is_open() to tell whether anyone is still waiting.
template <class Self>
class Caller : public std::enable_shared_from_this<Self> {
 public:
  // Runs a step of the request. What it throws becomes the answer.
  template <class Step>
  void attempt(Step&& step) {
    auto& self = static_cast<Self&>(*this);
    if (!self.is_open()) return;
    try {
      step();
    } catch (const std::exception&) {
      self.reply(current_refusal());
    }
  }

  // Wraps the step that takes a worker's result, as the callback for its Outcome.
  template <class Step>
  auto then(Step step) {
    return [self = this->shared_from_this(), step = std::move(step)](auto outcome) mutable {
      self->attempt([&] { step(outcome.take()); });
    };
  }

  // Wraps a step as a callback that goes on whatever it is told.
  template <class Step>
  auto afterward(Step step) {
    return [self = this->shared_from_this(), step = std::move(step)](const auto&...) { self->attempt(step); };
  }

 private:
  Caller() = default;
  friend Self;
};

}  // namespace minewire::app
