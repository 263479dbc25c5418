#include "client/net/token_file.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/text.hpp"

namespace minewire::client {
namespace {

std::string state_folder() {
  const char* xdg = std::getenv("XDG_STATE_HOME");
  if (xdg != nullptr && *xdg == '/') return xdg;
  const char* home = std::getenv("HOME");
  return std::string(home != nullptr ? home : ".") + "/.local/state";
}

// The scheme is part of the name, so a token that was given over TLS is never sent without it.
std::string file_name(const Address& server) {
  std::string name = (server.secure ? "https-" : "http-") + server.authority();
  for (const char c : server.path) name += c == '/' ? "%2F" : std::string(1, c);
  return name;
}

// A failure shows when the file is made.
void make_private_folders(const std::string& folder) {
  for (size_t end = 0; end != std::string::npos;) {
    end = folder.find('/', end + 1);
    mkdir(folder.substr(0, end).c_str(), S_IRWXU);
  }
}

}  // namespace

TokenFile::TokenFile(const Address& server)
    : folder_(state_folder() + "/minewire"), path_(folder_ + "/" + file_name(server) + ".token") {}

std::string TokenFile::load() const {
  const int file = open(path_.c_str(), O_RDONLY);
  if (file < 0) return {};
  std::array<char, 512> bytes{};
  const ssize_t length = read(file, bytes.data(), bytes.size());
  close(file);
  return std::string(trim({bytes.data(), length > 0 ? static_cast<size_t>(length) : 0}));
}

void TokenFile::save(const std::string& token) const {
  make_private_folders(folder_);
  // mkstemp makes the file private from its first moment, and the rename replaces the old one whole.
  std::string draft = path_ + ".XXXXXX";
  const int file = mkstemp(draft.data());
  const std::string line = token + "\n";
  const bool saved = file >= 0 && write(file, line.data(), line.size()) == std::ssize(line) &&
                     rename(draft.c_str(), path_.c_str()) == 0;
  const int cause = errno;
  if (file >= 0) close(file);
  if (saved) return;
  unlink(draft.c_str());
  throw std::system_error(cause, std::generic_category(), "cannot keep your token in " + folder_);
}

std::string TokenFile::set_aside() const {
  std::string aside = path_ + ".old";
  rename(path_.c_str(), aside.c_str());
  return aside;
}

void TokenFile::erase() const {
  unlink(path_.c_str());
}

}  // namespace minewire::client
