#pragma once

#include "server/runtime/http_router.hpp"
#include "server/runtime/saver.hpp"

namespace minewire::features {

// The links to a race, an event or a game. Each serves the page, with tags from which a chat makes its
// preview.
class Previews {
 public:
  struct Options {
    std::string site_name;
    bool is_private = false;  // its previews tell nothing
  };

  Previews(runtime::HttpRouter& router, runtime::Limits& limits, runtime::Storage& storage,
           runtime::Saver& saver, Options options);

  struct Preview {
    std::string title;
    std::string description;
  };

 private:
  using Answer = runtime::Async<net::HttpResponse>;
  using Find = std::optional<Preview> (*)(store::Database&, const std::string& id);

  Answer race(const runtime::Call& call);
  Answer event(const runtime::Call& call);
  Answer game(const runtime::Call& call);
  Answer serve(const runtime::Call& call, Find find);

  runtime::Limits& limits_;
  runtime::Storage& storage_;
  runtime::Saver& saver_;
  Options options_;
};

}  // namespace minewire::features
