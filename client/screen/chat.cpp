#include "client/screen/chat.hpp"

#include <algorithm>
#include <utility>

#include "client/wording.hpp"
#include "common/text.hpp"

namespace minewire::client {
namespace {

constexpr size_t kMaxDraftBytes = 800;
constexpr int kIndent = 4;

}  // namespace

bool Chat::press(const Input& input) {
  if (!typing_) return typing_ = input.key == '/' && (context_.state.race || context_.state.in_event());
  switch (input.key) {
    case key::enter:
      if (trim(draft_).empty() || context_.session.send(request::Say{.text = draft_})) draft_.clear();
      [[fallthrough]];
    case key::escape: typing_ = false; break;
    case key::backspace: erase_last_character(draft_); break;
    default:
      if (draft_.size() < kMaxDraftBytes) draft_ += input.text;
  }
  return true;
}

void Chat::on_message(const Incoming& heard) {
  if (heard.error() != nullptr && heard.answers<request::Say>() && draft_.empty() && !typing_) {
    draft_ = std::get<request::Say>(*heard.request).text;
  }
}

// A line's further rows are indented, so that none can pass for somebody else's.
std::vector<std::string> Chat::rows(Size room) const {
  const std::deque<message::Said>& chat = context_.state.chat;
  const auto most = static_cast<size_t>(std::max(room.height, 0));
  std::vector<std::string> shown;
  for (size_t left = chat.size(); left > 0; --left) {
    std::vector<std::string> line = wrap(describe(chat[left - 1]), room.width - kIndent);
    if (!shown.empty() && shown.size() + line.size() > most) break;
    int indent = 1;
    for (std::string& row : line) row.insert(0, std::exchange(indent, kIndent), ' ');
    shown.insert(shown.begin(), line.begin(), line.end());
  }
  shown.resize(std::min(shown.size(), most));
  return shown;
}

int Chat::rows_wanted(Size screen) const {
  return static_cast<int>(rows({screen.width, screen.height / (typing_ ? 2 : 6)}).size());
}

void Chat::draw(Canvas& canvas, int top) const {
  const int footer = canvas.size.height - 1;
  const std::vector<std::string> shown = rows({canvas.size.width, footer - top});
  int y = footer - static_cast<int>(shown.size());
  for (const std::string& row : shown) canvas.put({0, y++}, row);
  if (!typing_) return;
  const std::string prompt = "Say: ";
  std::string text = printable(draft_) + "_";
  while (width_of(prompt + text) >= canvas.size.width) text.erase(0, clip(text, 2).size());
  canvas.bar(footer, prompt + text, Paper::cursor);
}

}  // namespace minewire::client
