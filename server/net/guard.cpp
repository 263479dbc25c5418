#include "server/net/guard.hpp"

#include <spdlog/spdlog.h>

namespace minewire::net {

void log_current_exception() noexcept {
  try {
    throw;
  } catch (const std::exception& error) {
    spdlog::error("event=internal_error cause={:?}", std::string_view(error.what()));
  } catch (...) {
    spdlog::error(R"(event=internal_error cause="unknown")");
  }
}

}  // namespace minewire::net
