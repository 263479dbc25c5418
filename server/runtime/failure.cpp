#include "server/runtime/failure.hpp"

#include <spdlog/spdlog.h>

#include "server/store/database.hpp"

namespace minewire::runtime {

Refusal current_refusal() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const store::StorageError& error) {
    // An outage fails every request, and the log should stay readable. Only the loop's thread comes here.
    static std::chrono::steady_clock::time_point quiet_until;
    if (const auto now = std::chrono::steady_clock::now(); now >= quiet_until) {
      spdlog::error("event=storage_error cause={:?}", error.what());
      quiet_until = now + std::chrono::seconds(1);
    }
    return {ErrorCode::storage_failing, "the server cannot use its database just now; try again",
            Millis(2000)};
  } catch (const std::exception& error) {
    spdlog::error("event=internal_error cause={:?}", error.what());
    return {ErrorCode::internal, "the server failed at this request; its log has the cause"};
  }
}

}  // namespace minewire::runtime
