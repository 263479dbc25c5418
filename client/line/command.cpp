#include "client/line/command.hpp"

#include <stdexcept>
#include <utility>
#include <vector>

#include "client/text.hpp"
#include "common/text.hpp"

namespace minewire::client {
namespace {

// The last ones are the spaces and commas that word processors and East Asian keyboards make.
constexpr auto kSeparators = std::to_array<std::string_view>(
    {" ", "\t", ",", ";", "(", ")", "\x1A", "\u00A0", "\u202F", "\u3000", "\uFEFF", "\uFF0C"});

[[noreturn]] void complain(const std::string& cause) {
  throw std::invalid_argument(cause);
}

std::vector<std::string> split_words(std::string_view line) {
  std::vector<std::string> words(1);
  while (!line.empty()) {
    const auto* gap =
        std::ranges::find_if(kSeparators, [&](std::string_view s) { return line.starts_with(s); });
    if (gap == kSeparators.end()) {
      words.back() += line.front();
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
    line.remove_prefix(gap == kSeparators.end() ? 1 : gap->size());
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

Verb read_verb(const std::string& word) {
  if (word == "?") return Verb::help;
  for (const std::string_view name : names_of(Verb{})) {
    if (word == name || word == name.substr(0, 1)) return *from_name<Verb>(name);
  }
  complain(quote(word) + " is no command; help lists them");
}

int read_coordinate(const char* axis, const std::string& word) {
  const auto number = to_number(word);
  if (!number) complain(axis + (" is " + quote(word)) + ", but must be a cell's number, counted from 0");
  return *number;
}

// What follows the first word, to the letter.
std::string_view after_word(std::string_view text) {
  text = trim(text);
  return trim(text.substr(std::min(text.find_first_of(" \t"), text.size())));
}

}  // namespace

std::optional<Command> parse_command(std::string_view line) {
  if (line.size() > kMaxLineBytes) {
    complain("the line is longer than " + std::to_string(kMaxLineBytes) + " bytes");
  }
  const std::vector<std::string> words = split_words(ascii_lower(line.substr(0, line.find('#'))));
  if (words.empty()) return std::nullopt;

  Command command{read_verb(words.front())};
  const std::string name(name_of(command.verb));
  size_t used = 1;
  switch (command.verb) {
    case Verb::say:
      command.text = after_word(line);
      if (command.text.empty()) complain("say needs some words, as in: say good luck");
      return command;
    case Verb::host:
      if (words.size() < 2) complain("host needs a control, as in: host lock; help lists them");
      command.choice = words[1];
      command.text = after_word(after_word(line));
      return command;
    case Verb::look:
    case Verb::point:
    case Verb::reveal:
    case Verb::flag:
    case Verb::chord:
    case Verb::answer:
    case Verb::odds:
      if (words.size() < 3) complain(name + " needs a column X and a row Y, as in: " + name + " 3 4");
      command.at = {read_coordinate("X", words[1]), read_coordinate("Y", words[2])};
      used = 3;
      break;
    case Verb::hint:
    case Verb::new_:
    case Verb::puzzle:
    case Verb::resume:
      if (words.size() > 1) command.choice = words[used++];
      break;
    default: break;
  }
  if (words.size() > used) complain(quote(words[used]) + " is one word too many for " + name);
  return command;
}

void LineSplitter::feed(std::string_view bytes) {
  for (const char byte : bytes) {
    // Windows PowerShell writes UTF-16. Commands are ASCII, so its mark and its zeros are all that differs.
    const bool is_mark = ++bytes_seen_ <= 2 && (byte == '\xFF' || byte == '\xFE');
    utf16_ = utf16_ || is_mark;
    if (is_mark || (utf16_ && byte == '\0')) continue;
    if (std::exchange(after_return_, byte == '\r') && byte == '\n') continue;
    if (byte == '\r' || byte == '\n') {
      lines_.push_back(std::exchange(partial_, {}));
    } else if (partial_.size() <= kMaxLineBytes) {
      partial_ += byte;
    }
  }
}

void LineSplitter::finish() {
  if (!partial_.empty()) lines_.push_back(std::exchange(partial_, {}));
}

std::optional<std::string> LineSplitter::take() {
  if (lines_.empty()) return std::nullopt;
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

}  // namespace minewire::client
