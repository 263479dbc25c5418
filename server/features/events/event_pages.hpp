#pragma once

#include "server/runtime/http_router.hpp"
#include "server/runtime/storage.hpp"

namespace minewire::features {

// The HTTP routes about events. They read the database, so any node answers for every event.
class EventPages {
 public:
  EventPages(runtime::HttpRouter& router, net::Loop& loop, runtime::Storage& storage);

 private:
  using Answer = runtime::Async<net::HttpResponse>;

  Answer list(const runtime::Call& call);
  Answer event(const runtime::Call& call);
  Answer of_player(const runtime::Call& call);

  net::Loop& loop_;
  runtime::Storage& storage_;
};

}  // namespace minewire::features
