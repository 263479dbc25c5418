#pragma once

#include "server/features/records/traces.hpp"
#include "server/runtime/http_router.hpp"
#include "server/runtime/storage.hpp"
#include "server/store/games.hpp"

namespace minewire::features {

// The routes that play games again, stored or imported. That is work for the solvers' threads.
class Replays {
 public:
  Replays(runtime::HttpRouter& router, net::Loop& loop, runtime::Storage& storage,
          runtime::SharedWorkers& solvers, Traces& traces);

 private:
  using Answer = runtime::Async<net::HttpResponse>;

  Answer game(const runtime::Call& call);
  Answer review(const runtime::Call& call);
  Answer figures(const runtime::Call& call);
  Answer export_game(const runtime::Call& call);
  Answer ghost(const runtime::Call& call);
  Answer import_file(const runtime::Call& call);
  Answer own_data(const runtime::Call& call);

  // Reads the call's game, and answers with what `job` makes of it.
  Answer with_game(const runtime::Call& call, std::function<net::HttpResponse(const store::StoredGame&)> job);
  Answer with_pointer(const runtime::Call& call,
                      std::function<net::HttpResponse(const store::StoredGame&, const PointerPath&)> job);

  net::Loop& loop_;
  runtime::Storage& storage_;
  runtime::SharedWorkers& solvers_;
  Traces& traces_;
};

}  // namespace minewire::features
