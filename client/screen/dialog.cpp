#include "client/screen/dialog.hpp"

namespace minewire::client {
namespace {

constexpr size_t kMaxFieldBytes = 512;
constexpr int kLabelWidth = 16;
constexpr int kPageRows = 10;
constexpr int kTop = 3;

// The end of a value that is too long, since that is where the typing goes on.
std::string show(const Dialog::Field& field, bool focused, int columns) {
  std::string text = printable(field.value);
  if (field.secret) text.assign(width_of(text), '*');
  while (!text.empty() && width_of(text) > columns - kLabelWidth - 3) text.erase(0, clip(text, 2).size());
  return (focused ? "> " : "  ") + fit(field.label, kLabelWidth) + text + (focused ? "_" : "");
}

}  // namespace

std::function<void()> Dialog::press(const Input& input) {
  if (!fields.empty()) return edit(input);
  for (const Choice& choice : choices) {
    if (choice.key == input.key) return choice.act;
  }
  if (input.key == key::up || input.key == 'k') --scroll;
  if (input.key == key::down || input.key == 'j') ++scroll;
  if (input.key == key::page_up) scroll -= kPageRows;
  if (input.key == key::page_down || input.key == ' ') scroll += kPageRows;
  return nullptr;
}

std::function<void()> Dialog::edit(const Input& input) {
  const int count = static_cast<int>(fields.size());
  std::string& value = fields[focus].value;
  switch (input.key) {
    case key::enter:
      if (focus == count - 1) return [send = submit, filled = fields] { send(filled); };
      [[fallthrough]];
    case key::tab:
    case key::down: focus = (focus + 1) % count; break;
    case key::up: focus = (focus + count - 1) % count; break;
    case key::backspace: erase_last_character(value); break;
    default:
      if (value.size() < kMaxFieldBytes) value += input.text;
  }
  return nullptr;
}

void Dialog::draw(Canvas& canvas, std::string_view notice) {
  const int columns = canvas.size.width - 4;
  std::vector<std::string> rows;
  for (const std::string& line : lines) {
    if (line.empty()) rows.emplace_back();
    for (std::string& part : wrap(line, canvas.size.width)) rows.push_back(std::move(part));
  }
  if (!rows.empty() && (!fields.empty() || (!choices.empty() && !choices.front().label.empty()))) {
    rows.emplace_back();
  }
  for (const Choice& choice : choices) {
    if (!choice.label.empty()) rows.push_back(static_cast<char>(choice.key) + ("  " + choice.label));
  }
  for (int i = 0; i < std::ssize(fields); ++i) rows.push_back(show(fields[i], i == focus, columns));
  int width = width_of(title);
  for (const std::string& row : rows) width = std::max(width, width_of(row));

  // A form stays put while its text grows.
  const int left = fields.empty() ? std::max((canvas.size.width - width) / 2, 0) : 2;
  const int shown = std::clamp(canvas.size.height - kTop - 2, 0, static_cast<int>(rows.size()));
  const int hidden = static_cast<int>(rows.size()) - shown;
  scroll = fields.empty() ? std::clamp(scroll, 0, hidden) : hidden;
  canvas.put({left, kTop - 2}, title, kAccent);
  for (int i = 0; i < shown; ++i) canvas.put({left, kTop + i}, rows[scroll + i]);

  const std::vector<std::string> said = wrap(notice, canvas.size.width - left);
  int y = std::min(kTop + shown + 1, canvas.size.height - 1 - static_cast<int>(said.size()));
  for (const std::string& line : said) canvas.put({left, y++}, line, kAccent);
  if (said.empty() && scroll < hidden) {
    canvas.put({left, kTop + shown}, "More below: scroll with the arrows.", kFaint);
  }
  canvas.footer((fields.empty() ? keys : "Tab next field  Enter go on  ") + "Esc back");
}

}  // namespace minewire::client
