#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/event/plan.hpp"

namespace minewire::app {

struct Options {
  bool rate_limits = true;
  bool judge = true;  // holds suspect results for a moderator
  int solver_threads = 2;
  std::chrono::days guest_lifetime{30};               // 0 keeps everything
  std::chrono::milliseconds storage_patience{5'000};  // for a commit that has not been answered

  // Each is empty if the host has given none. An invite code makes the server private.
  std::string site_name;
  std::string site_notice;
  std::string invite_code;

  std::vector<Recurrence> recurring_events;

  // Only for a node of a cluster: where clients reach its WebSocket, and what to do once it has lost its
  // lease.
  std::optional<std::string> socket_url;
  std::function<void()> on_fenced;
};

}  // namespace minewire::app
