#pragma once

#include "common/refusal.hpp"

namespace minewire::runtime {

// What to tell a client about the exception that is being handled. The details of a fault that is not the
// client's go to the log instead.
Refusal current_refusal();

}  // namespace minewire::runtime
