#include "server/features/site/site.hpp"

#include "common/protocol/records.hpp"
#include "server/features/site/page.hpp"

namespace minewire::features {
namespace {

// Figures and causes are for the host, who does not come in through the public proxy.
bool is_direct(const net::HttpRequest& request) {
  return request.header("x-forwarded-for").empty();
}

[[noreturn]] void refuse_page() {
  refuse(ErrorCode::not_found, "there is no such page");
}

}  // namespace

Site::Site(runtime::HttpRouter& router, const runtime::Saver& saver, const runtime::Metrics& metrics,
           ReadLevels levels, bool in_cluster)
    : saver_(saver), metrics_(metrics), levels_(std::move(levels)), in_cluster_(in_cluster) {
  router.add("GET", "/healthz", *this, &Site::health);
  router.add("GET", "/metrics", *this, &Site::report);
  router.add("GET", "**", *this, &Site::page);
}

Site::Answer Site::health(const runtime::Call& call) {
  if (const auto& cause = saver_.failure()) {
    refuse(ErrorCode::storage_failing, "games are not being saved: {}",
           is_direct(call) ? *cause : "see the log");
  }
  co_return runtime::json_response(body::Health{.version = MINEWIRE_VERSION});
}

Site::Answer Site::report(const runtime::Call& call) {
  if (!is_direct(call)) refuse_page();
  co_return net::HttpResponse{200, "text/plain; version=0.0.4", metrics_.to_text(levels_())};
}

Site::Answer Site::page(const runtime::Call& call) const {
  std::optional<net::HttpResponse> file = serve_page(call, in_cluster_);
  if (!file) refuse_page();
  co_return std::move(*file);
}

}  // namespace minewire::features
