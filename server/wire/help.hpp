#pragma once

#include "common/protocol/help.hpp"
#include "server/solver/analysis.hpp"
#include "server/solver/hint.hpp"

namespace minewire::wire {

protocol::Advice spell(const Advice& advice);
protocol::Explanation explanation_of(const Hint& hint);

// `update` is what the hint's own moves did.
message::Hint hint_message(const Hint& hint, protocol::HelpMode mode, message::Update update);
message::Analysis analysis_message(Analysis analysis, const std::optional<Hint>& hint = std::nullopt);

}  // namespace minewire::wire
