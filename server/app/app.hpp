#pragma once

#include <functional>
#include <memory>

#include "server/app/options.hpp"
#include "server/net/loop.hpp"
#include "server/net/service.hpp"
#include "server/store/database.hpp"

namespace minewire::app {

// Minewire as the network sees it.
class App : public net::Service {
 public:
  // Once the loop has stopped: saves everything. False if that failed.
  virtual bool close() = 0;
};

// Throws StorageError if the database cannot be used.
std::unique_ptr<App> make_app(net::Loop& loop, const store::Connect& connect, const Options& options);

}  // namespace minewire::app
