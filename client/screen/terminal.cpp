#include "client/screen/terminal.hpp"

#include <climits>
#include <csignal>
#include <cstdlib>
#include <cuchar>

#define NCURSES_NOMACROS
#include <curses.h>
#include <poll.h>
#include <term.h>
#include <unistd.h>

namespace minewire::client {
namespace {

constexpr auto kEndingSignals = std::to_array({SIGINT, SIGTERM, SIGHUP, SIGQUIT});
constexpr auto kCrashSignals = std::to_array({SIGABRT, SIGSEGV});
constexpr int kEscapeDelayMs = 25;
constexpr int kDefault = -1;

volatile std::sig_atomic_t ending_signal = 0;

struct Colour {
  int of_256;
  int of_8;
};

// In the order of Ink. With eight colours the open cells are black, so the numbers must be light.
constexpr auto kInks = std::to_array<Colour>({{kDefault, kDefault},
                                              {21, COLOR_CYAN},
                                              {28, COLOR_GREEN},
                                              {160, COLOR_RED},
                                              {54, COLOR_MAGENTA},
                                              {88, COLOR_YELLOW},
                                              {30, COLOR_CYAN},
                                              {16, COLOR_WHITE},
                                              {240, COLOR_WHITE},
                                              {240, COLOR_BLACK},
                                              {124, COLOR_RED},
                                              {244, kDefault},
                                              {34, COLOR_GREEN},
                                              {196, COLOR_RED},
                                              {32, COLOR_CYAN}});

// One of xterm's 256 colours as 0xRRGGBB: from 16 they are a cube of six shades, and from 232 greys.
int rgb_of(int index) {
  constexpr auto kShades = std::to_array({0, 95, 135, 175, 215, 255});
  if (index >= 232) return (8 + 10 * (index - 232)) * 0x010101;
  const int cube = index - 16;
  // A trace of red, since the lowest numbers still stand for the palette's colours.
  return std::max(kShades.at(cube / 36), 1) << 16 | kShades.at(cube / 6 % 6) << 8 | kShades.at(cube % 6);
}

// A terminal with direct colour, such as xterm-direct, takes a colour's number for its red, green and blue.
int number_of(Colour colour) {
  if (COLORS < 256) return colour.of_8;
  return COLORS < 1 << 24 || colour.of_256 == kDefault ? colour.of_256 : rgb_of(colour.of_256);
}

struct Surface {
  Colour colour;
  Colour plain_ink;
  attr_t without_colour;
};

constexpr Colour kBlack{16, COLOR_BLACK};
constexpr Colour kWhite{231, COLOR_WHITE};

// In the order of Paper.
constexpr auto kPapers = std::to_array<Surface>({{{kDefault, kDefault}, {kDefault, kDefault}, A_NORMAL},
                                                 {{24, COLOR_BLUE}, kWhite, A_REVERSE},
                                                 {{124, COLOR_RED}, kWhite, A_REVERSE | A_BOLD},
                                                 {{255, COLOR_BLACK}, {16, COLOR_WHITE}, A_NORMAL},
                                                 {{250, COLOR_WHITE}, kBlack, A_NORMAL},
                                                 {{248, COLOR_WHITE}, kBlack, A_NORMAL},
                                                 {{152, COLOR_CYAN}, kBlack, A_UNDERLINE},
                                                 {{116, COLOR_WHITE}, kBlack, A_UNDERLINE | A_DIM},
                                                 {{223, COLOR_MAGENTA}, kBlack, A_UNDERLINE},
                                                 {{216, COLOR_WHITE}, kBlack, A_UNDERLINE | A_DIM},
                                                 {{83, COLOR_GREEN}, kBlack, A_BOLD},
                                                 {{203, COLOR_RED}, kBlack, A_BOLD},
                                                 {{213, COLOR_MAGENTA}, kBlack, A_BOLD},
                                                 {{153, COLOR_BLUE}, {16, COLOR_WHITE}, A_UNDERLINE},
                                                 {{226, COLOR_YELLOW}, kBlack, A_REVERSE}});

static_assert(kInks.size() == static_cast<size_t>(Ink::accent) + 1);
static_assert(kPapers.size() == static_cast<size_t>(Paper::cursor) + 1);

constexpr auto kNamedKeys = std::to_array<std::pair<wint_t, Key>>({{KEY_UP, key::up},
                                                                   {KEY_DOWN, key::down},
                                                                   {KEY_LEFT, key::left},
                                                                   {KEY_RIGHT, key::right},
                                                                   {KEY_SR, key::far_up},
                                                                   {KEY_SF, key::far_down},
                                                                   {KEY_SLEFT, key::far_left},
                                                                   {KEY_SRIGHT, key::far_right},
                                                                   {KEY_HOME, key::home},
                                                                   {KEY_END, key::end},
                                                                   {KEY_PPAGE, key::page_up},
                                                                   {KEY_NPAGE, key::page_down},
                                                                   {KEY_BACKSPACE, key::backspace},
                                                                   {KEY_ENTER, key::enter},
                                                                   {KEY_BTAB, key::up},
                                                                   {KEY_F(2), key::f2}});

// ncurses turns the mouse on and off, but its queue drops clicks when more than four arrive together, as they
// do over a slow link. So the two kinds of report get key codes of their own, and are read here.
constexpr int kDecimalReport = KEY_MAX + 1000;
constexpr int kByteReport = KEY_MAX + 1001;
constexpr int kReportDelayMs = 200;

// The shifted arrows are sent by terminals whose terminfo entry, such as screen's, does not list them.
constexpr auto kOwnSequences = std::to_array<std::pair<const char*, int>>({{"\033[<", kDecimalReport},
                                                                           {"\033[M", kByteReport},
                                                                           {"\033[1;2A", KEY_SR},
                                                                           {"\033[1;2B", KEY_SF},
                                                                           {"\033[1;2C", KEY_SRIGHT},
                                                                           {"\033[1;2D", KEY_SLEFT}});

constexpr auto kButtons = std::to_array<std::pair<int, Key>>({{0, key::left_click},
                                                              {1, key::middle_click},
                                                              {2, key::right_click},
                                                              {64, key::far_up},
                                                              {65, key::far_down}});
constexpr int kModifierBits = 0b11100;

void handle(int signal, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  sigaction(signal, &action, nullptr);
}

void note_ending(int signal) {
  ending_signal = signal;
}

// Not safe in a handler, but the program is lost anyway, and the shell may yet be saved.
void restore_and_crash(int signal) {
  handle(signal, SIG_DFL);
  endwin();
  std::raise(signal);
}

Input typed(wint_t character) {
  if (character == 0x7F || character == '\b') return {key::backspace};
  std::array<char, MB_LEN_MAX> bytes{};
  std::mbstate_t state{};
  const size_t length = std::c32rtomb(bytes.data(), character, &state);
  const bool types = character >= ' ' && length <= bytes.size() && (character < 0x80 || locale_is_utf8());
  return {character, std::string(bytes.data(), types ? length : 0)};
}

// What follows a report's prefix: the button, the column and the row. Anything but a press gives no key.
Input read_click(bool decimal) {
  std::array<int, 3> values{};
  int last = 0;
  wtimeout(stdscr, kReportDelayMs);
  for (int& value : values) {
    if (!decimal) value = wgetch(stdscr) - ' ';
    while (decimal && (last = wgetch(stdscr)) >= '0' && last <= '9') {
      value = std::min(value * 10 + last - '0', SHRT_MAX);
    }
  }
  nodelay(stdscr, true);
  const auto [code, column, row] = values;
  for (const auto& [button, click] : kButtons) {
    if (button == (code & ~kModifierBits) && (!decimal || last == 'M')) {
      return {click, "", {column - 1, row - 1}};
    }
  }
  return {};
}

// A key that ncurses does not know arrives as Escape and some characters, which must not be played as keys.
bool skip_rest_of_sequence() {
  const int next = wgetch(stdscr);
  if (next != '[' && next != 'O') {
    if (next != ERR) ungetch(next);
    return false;
  }
  // Parameters, which the first other character ends.
  for (int byte = ' '; byte >= ' ' && byte <= '?';) byte = wgetch(stdscr);
  return true;
}

}  // namespace

std::optional<std::string> Terminal::obstacle() {
  const char* term = std::getenv("TERM");
  const std::string named = term == nullptr ? "TERM is not set" : "TERM is " + quote(term);
  int error = 0;
  if (setupterm(nullptr, STDOUT_FILENO, &error) != OK) {
    return named + (term == nullptr ? "" : ", which this system does not know") + "; try TERM=xterm-256color";
  }
  const bool can_move = tigetstr("cup") != nullptr;
  del_curterm(cur_term);
  if (can_move) return std::nullopt;
  return named + ", which cannot move its cursor";
}

int Terminal::caught_signal() {
  return ending_signal;
}

Terminal::Terminal() {
  for (const int signal : kEndingSignals) handle(signal, note_ending);
  for (const int signal : kCrashSignals) handle(signal, restore_and_crash);
  initscr();
  cbreak();
  noecho();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  for (const auto& [sequence, code] : kOwnSequences) {
    define_key(sequence, 0);
    define_key(sequence, code);
  }
  set_escdelay(kEscapeDelayMs);
  curs_set(0);
  const char* no_color = std::getenv("NO_COLOR");
  coloured_ = (no_color == nullptr || *no_color == '\0') && has_colors() && start_color() == OK &&
              use_default_colors() == OK;
}

Terminal::~Terminal() {
  endwin();
  for (const int signal : kEndingSignals) handle(signal, SIG_DFL);
  for (const int signal : kCrashSignals) handle(signal, SIG_DFL);
}

Size Terminal::size() const {
  return {getmaxx(stdscr), getmaxy(stdscr)};
}

std::vector<Input> Terminal::read() {
  // A terminal that is not the controlling one hangs up without a signal.
  if (pollfd input{STDIN_FILENO, 0, 0}; poll(&input, 1, 0) > 0) ending_signal = SIGHUP;
  std::vector<Input> inputs;
  wint_t code = 0;
  for (int kind = 0; (kind = wget_wch(stdscr, &code)) != ERR;) {
    if (kind != KEY_CODE_YES) {
      if (code == key::escape && skip_rest_of_sequence()) continue;
      if (code == ('L' & 0x1F)) clearok(curscr, true);
      inputs.push_back(typed(code));
      continue;
    }
    if (code == kDecimalReport || code == kByteReport) {
      if (const Input click = read_click(code == kDecimalReport); click.key != 0) inputs.push_back(click);
    }
    for (const auto& [known, named] : kNamedKeys) {
      if (known == code) inputs.push_back({named});
    }
  }
  return inputs;
}

void Terminal::show(const Canvas& canvas) {
  if (canvas.wants_mouse != has_mouse_) mousemask(canvas.wants_mouse ? ALL_MOUSE_EVENTS : 0, nullptr);
  has_mouse_ = canvas.wants_mouse;
  werase(stdscr);
  for (const auto& [at, text, style] : canvas.spans) {
    use(style);
    mvwaddstr(stdscr, at.y, at.x, text.c_str());
  }
  wrefresh(stdscr);
}

void Terminal::use(Style style) const {
  const Surface& surface = kPapers.at(static_cast<size_t>(style.paper));
  if (!coloured_) {
    wattr_set(stdscr, surface.without_colour | (style.bold ? A_BOLD : A_NORMAL), 0, nullptr);
    return;
  }
  const bool rich = COLORS >= 256;
  // Eight colours are too few to keep every ink legible on every paper.
  const bool keeps_ink =
      rich || style.paper == Paper::plain || style.paper == Paper::open || style.ink == Ink::flag;
  const bool plain = style.ink == Ink::plain || !keeps_ink;
  const Colour ink = plain ? surface.plain_ink : kInks.at(static_cast<size_t>(style.ink));
  const int pair = alloc_pair(number_of(ink), number_of(surface.colour));
  // Bold black is grey on many such terminals.
  const bool bold = style.bold && (rich || ink.of_8 != COLOR_BLACK);
  wattr_set(stdscr, bold ? A_BOLD : A_NORMAL, static_cast<short>(pair), nullptr);
}

}  // namespace minewire::client
