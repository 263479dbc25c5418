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
    spdlog::error("event=storage_error cause={:?}", error.what());
    return {ErrorCode::storage_failing, "the server cannot use its database just now; try again",
            Millis(2000)};
  } catch (const std::exception& error) {
    spdlog::error("event=internal_error cause={:?}", error.what());
    return {ErrorCode::internal, "the server failed at this request; its log has the cause"};
  }
}

}  // namespace minewire::runtime
