#pragma once

#include "server/runtime/http_router.hpp"
#include "server/runtime/storage.hpp"

namespace minewire::features {

// Serves the leaderboards, and tends their entries: old ones go, and the wins of earlier releases come.
class Leaderboards {
 public:
  Leaderboards(runtime::HttpRouter& router, net::Loop& loop, runtime::Tasks& tasks,
               runtime::Storage& storage);

 private:
  runtime::Async<net::HttpResponse> leaderboard(const runtime::Call& call);
  runtime::Async<> keep_entries();

  net::Loop& loop_;
  runtime::Storage& storage_;
};

}  // namespace minewire::features
