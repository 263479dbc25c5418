#pragma once

#include "server/runtime/http_router.hpp"
#include "server/runtime/saver.hpp"

namespace minewire::features {

// The routes that give lists and profiles. Their answers are read and written off the loop.
class Lists {
 public:
  Lists(runtime::HttpRouter& router, runtime::Storage& storage, runtime::Saver& saver);

 private:
  using Answer = runtime::Async<net::HttpResponse>;

  Answer round(const runtime::Call& call);
  Answer ratings(const runtime::Call& call);
  Answer profile(const runtime::Call& call);
  Answer public_races(const runtime::Call& call);

  // Answers with the body that `find` makes from the database.
  template <class Find>
  Answer answer(const runtime::Call& call, Find find);

  runtime::Storage& storage_;
  runtime::Saver& saver_;
};

}  // namespace minewire::features
