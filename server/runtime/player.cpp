#include "server/runtime/player.hpp"

#include "common/refusal.hpp"

namespace minewire::runtime {

void Player::check_may_speak(Moment now) const {
  if (!permissions.is_muted(now)) return;
  refuse(ErrorCode::not_allowed, Key{"muted"}, "a moderator has muted you for {} more minutes",
         std::chrono::ceil<std::chrono::minutes>(*permissions.muted_until - now).count());
}

void Player::note_line(std::string text) {
  constexpr size_t kLinesKept = 50;
  if (recent_lines.size() == kLinesKept) recent_lines.erase(recent_lines.begin());
  recent_lines.push_back(std::move(text));
}

}  // namespace minewire::runtime
