#pragma once

#include "server/runtime/http_router.hpp"
#include "server/runtime/storage.hpp"

namespace minewire::features {

// A player's reading time for each pattern. It is worked out from their latest games when it is asked for, so
// nothing more is stored, and games from earlier releases count.
class Readings {
 public:
  Readings(runtime::HttpRouter& router, net::Loop& loop, runtime::Storage& storage,
           runtime::SharedWorkers& solvers);

 private:
  runtime::Async<net::HttpResponse> of_player(const runtime::Call& call);

  net::Loop& loop_;
  runtime::Storage& storage_;
  runtime::SharedWorkers& solvers_;
};

}  // namespace minewire::features
