#pragma once

#include "common/protocol/replays.hpp"
#include "server/figures/played.hpp"
#include "server/formats/file.hpp"
#include "server/review/review.hpp"

namespace minewire::wire {

// A game that the solver has been through, whether it was stored or imported.
class Reviewed {
 public:
  Reviewed(const GameRecord& record, const PointerPath& pointer);
  explicit Reviewed(const formats::Replay& replay);

  // The best plan takes longer than all the rest. Its moves have their changes, if `with_changes`.
  protocol::Figures figures() const;
  protocol::Figures figures_and_plan(bool with_changes) const;
  body::Review whole(bool with_changes) const;

 private:
  figures::Played game_;
  Review review_;
  std::optional<double> path_;
};

}  // namespace minewire::wire
