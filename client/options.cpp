#include "client/options.hpp"

#include <getopt.h>

#include "client/text.hpp"
#include "common/text.hpp"

namespace minewire::client {
namespace {

constexpr auto kFlags = std::to_array<option>({{"server", required_argument, nullptr, 'S'},
                                               {"name", required_argument, nullptr, 'n'},
                                               {"invite", required_argument, nullptr, 'i'},
                                               {"level", required_argument, nullptr, 'l'},
                                               {"size", required_argument, nullptr, 'z'},
                                               {"mines", required_argument, nullptr, 'm'},
                                               {"seed", required_argument, nullptr, 's'},
                                               {"code", required_argument, nullptr, 'c'},
                                               {"no-guess", no_argument, nullptr, 'N'},
                                               {"grade", required_argument, nullptr, 'G'},
                                               {"lives", required_argument, nullptr, 'L'},
                                               {"watch", no_argument, nullptr, 'w'},
                                               {"guest", no_argument, nullptr, 'g'},
                                               {"plain", no_argument, nullptr, 'p'},
                                               {"version", no_argument, nullptr, 'v'},
                                               {"help", no_argument, nullptr, 'h'},
                                               {}});

void require(bool met, const std::string& complaint) {
  if (!met) throw std::invalid_argument(complaint);
}

void read_size(std::string_view text, protocol::BoardChoice& board) {
  const size_t cross = text.find_first_of("xX");
  const auto width = to_number(trim(text.substr(0, cross)));
  const auto height = to_number(trim(text.substr(cross + 1)));
  require(cross != text.npos && width && height, "--size is " + quote(text) + ", but must be such as 10x10");
  board.width = *width;
  board.height = *height;
}

int read_number(const std::string& flag, std::string_view text) {
  const auto number = to_number(trim(text));
  require(number.has_value(), flag + " is " + quote(text) + ", but must be a number");
  return *number;
}

void check_board(const Options& options) {
  const protocol::BoardChoice& board = options.board;
  require(board.width.has_value() == board.mines.has_value(), "--size and --mines go together");
  require(!board.level || !board.width, "give --level or --size, not both");
  require(!board.code || !options.describes_board(),
          "--code names the whole board, so it takes no --level, --size, --seed, --no-guess or --grade");
}

// What is left when the flags are taken out.
void read_command(std::span<char*> words, Options& options) {
  if (words.empty()) return;
  const std::string_view command = words.front();
  if (command == "race" || command == "together") {
    if (words.size() > 1) {
      require(false, std::string(command) + " takes only flags, but got " + quote(words[1]));
    }
    options.together = command == "together";
    options.command = Options::Command::race;
    return;
  }
  if (command == "puzzle") {
    require(words.size() <= 2 && !options.has_board_flags(),
            "puzzle takes one theme at most, and no board flags");
    options.command = Options::Command::puzzle;
    if (words.size() == 2) options.puzzles = ascii_lower(words[1]);
    return;
  }
  require(command == "join", quote(command) + " is no command; there are race, together, join and puzzle");
  require(words.size() > 1, "join needs the code or link of a room or an event");
  require(!options.has_board_flags(), "join takes no board flags, since the race's host picks the board");
  // A code that was read aloud may have spaces in it.
  std::string text;
  for (const char* word : words.subspan(1)) text += word;
  options.invitation = Invitation::parse(text);
  options.command = Options::Command::join;
  options.server = options.invitation.server.value_or(options.server);
}

}  // namespace

const std::string_view kUsage = R"(Plays Minesweeper on a Minewire server.

usage: minewire [FLAG...]                    play alone
       minewire race [FLAG...]               create a race and print its link
       minewire together [FLAG...]           the same for clearing one board together
       minewire join CODE-OR-LINK [FLAG...]  join either of those, or an event
       minewire puzzle [THEME|run|mine]      solve puzzles; rated by default

  --server URL    host:port, or an http, https, ws or wss URL; by default
                  $MINEWIRE_URL, or else http://127.0.0.1:8080
  --invite CODE   a private server's code, if the URL or link has none
  --name NAME     the name that others see
  --level LEVEL   beginner, beginner8, intermediate or expert
  --size WxH      a custom board, such as 10x10
  --mines N       the number of mines on it
  --seed TEXT     the same text gives the same board
  --code CODE     the board of a finished game
  --no-guess      a board that logic alone can clear
  --grade GRADE   such a board that is easy, medium or hard
  --lives N       with together: the lives that the players share
  --watch         join as a spectator
  --guest         be a new guest, and leave the saved token alone
  --plain         read commands line by line, for scripts and screen readers
  --version       print the version
  --help          print this

In the game, ? lists the keys or the commands.
)";

Options parse_options(int argc, char** argv) {
  Options options;
  const char* server = std::getenv("MINEWIRE_URL");
  if (server != nullptr && *server == '\0') server = nullptr;
  const char* invite = nullptr;
  optind = 0;
  for (int flag = 0; (flag = getopt_long(argc, argv, ":h", kFlags.data(), nullptr)) != -1;) {
    switch (flag) {
      case 'S': server = optarg; break;
      case 'n': options.name = optarg; break;
      case 'i': invite = optarg; break;
      case 'l': options.board.level = choice_of<Level>("level", ascii_lower(trim(optarg))); break;
      case 'z': read_size(optarg, options.board); break;
      case 'm': options.board.mines = read_number("--mines", optarg); break;
      case 'L': options.lives = read_number("--lives", optarg); break;
      case 's': options.board.seed = TextOrDigits{optarg}; break;
      case 'c': options.board.code = optarg; break;
      case 'N': options.board.no_guess = true; break;
      case 'G': options.board.grade = choice_of<Grade>("grade", ascii_lower(trim(optarg))); break;
      case 'w': options.watch = true; break;
      case 'g': options.guest = true; break;
      case 'p': options.plain = true; break;
      case 'v': return {.command = Options::Command::version};
      case 'h': return {.command = Options::Command::help};
      case ':': throw std::invalid_argument(quote(argv[optind - 1]) + " needs a value");
      default:
        throw std::invalid_argument(quote(std::string_view(argv[optind - 1]).starts_with("--")
                                              ? argv[optind - 1]
                                              : std::string{'-', char(optopt)}) +
                                    " is no flag");
    }
  }
  if (server != nullptr) options.server = Address::parse(server);
  check_board(options);
  read_command(std::span(argv, argc).subspan(optind), options);
  if (invite != nullptr) options.server.invite = invite;
  require(!options.watch || options.command == Options::Command::join, "--watch goes with join");
  require(!options.lives || options.together, "--lives goes with together");
  return options;
}

}  // namespace minewire::client
