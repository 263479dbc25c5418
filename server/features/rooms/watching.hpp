#pragma once

#include "server/features/rooms/directory.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// The request for other racers' boards, and the limits on how many the server shows at once.
class Watching {
 public:
  static constexpr size_t kMaxPerWatcher = 24;
  static constexpr size_t kMaxPerAddress = 1'200;
  static constexpr size_t kMaxInAll = 12'000;

  Watching(runtime::Router& router, runtime::Limits& limits, Directory& directory);

 private:
  // A watcher's share may outlast this feature.
  struct Counts {
    size_t all = 0;
    std::unordered_map<std::string, size_t> by_address;
  };

  message::Race watch(Session& session, const request::RaceWatch& request);
  void check_room_for(const std::string& address, size_t more) const;
  Subscription take_share(const std::string& address, size_t boards);

  runtime::Limits& limits_;
  Directory& directory_;
  std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

}  // namespace minewire::features
