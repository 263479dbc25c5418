#pragma once

#include <string>

#include "client/net/address.hpp"

namespace minewire::client {

// The token for one server, in the user's XDG state folder, where only they can read it.
class TokenFile {
 public:
  explicit TokenFile(const Address& server);

  // Empty if there is none.
  std::string load() const;
  // Throws std::system_error.
  void save(const std::string& token) const;
  void erase() const;
  // Renames the file, and gives its new path.
  std::string set_aside() const;

 private:
  std::string folder_;
  std::string path_;
};

}  // namespace minewire::client
