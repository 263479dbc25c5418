#pragma once

#include "server/runtime/http_router.hpp"
#include "server/runtime/saver.hpp"

namespace minewire::features {

// The routes outside /api/: the page, and what a host watches.
class Site {
 public:
  using ReadLevels = std::function<runtime::Metrics::Levels()>;

  Site(runtime::HttpRouter& router, const runtime::Saver& saver, const runtime::Metrics& metrics,
       ReadLevels levels, bool in_cluster);

 private:
  using Answer = runtime::Async<net::HttpResponse>;

  Answer health(const runtime::Call& call);
  Answer report(const runtime::Call& call);
  Answer page(const runtime::Call& call) const;

  const runtime::Saver& saver_;
  const runtime::Metrics& metrics_;
  ReadLevels levels_;
  bool in_cluster_;
};

}  // namespace minewire::features
