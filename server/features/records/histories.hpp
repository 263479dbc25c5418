#pragma once

#include "server/runtime/http_router.hpp"
#include "server/runtime/storage.hpp"

namespace minewire::features {

// The routes about the games that a player has finished: their list and their trends.
class Histories {
 public:
  Histories(runtime::HttpRouter& router, net::Loop& loop, runtime::Storage& storage);

 private:
  using Answer = runtime::Async<net::HttpResponse>;

  Answer history(const runtime::Call& call);
  Answer trends(const runtime::Call& call);

  net::Loop& loop_;
  runtime::Storage& storage_;
};

}  // namespace minewire::features
