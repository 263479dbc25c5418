#pragma once

#include "common/refusal.hpp"

namespace minewire::runtime {

// What to tell a client about the exception that is being handled. The details of a fault that is not the
// client's go to the log instead.
Refusal current_refusal();

// Runs a step whose fault is to be logged, and must not end the longer work that it is part of.
template <class Step>
void contain(Step step) {
  try {
    step();
  } catch (const std::exception&) {
    current_refusal();
  }
}

}  // namespace minewire::runtime
