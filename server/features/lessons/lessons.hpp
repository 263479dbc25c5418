#pragma once

#include <map>
#include <memory>

#include "common/protocol/lessons.hpp"
#include "server/lesson/attempt.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// Deals the steps of the lessons, and judges their moves. A step belongs to its connection, apart from the
// player's games, and only a finished lesson is stored.
class Lessons {
 public:
  Lessons(runtime::Router& router, net::Loop& loop, runtime::Storage& storage, runtime::Saver& saver,
          runtime::SharedWorkers& solvers);

 private:
  struct Sitting {
    LessonName lesson;
    int step;
    lesson::Attempt attempt;
  };

  runtime::Async<message::Lesson> begin(runtime::Session& session, request::Lesson request);
  runtime::Async<message::Lesson> move(runtime::Session& session, request::LessonMove request);
  runtime::Async<> note_done(runtime::Session& session, LessonName lesson);
  static message::Lesson message_of(const Sitting& sitting);

  net::Loop& loop_;
  runtime::Storage& storage_;
  runtime::Saver& saver_;
  runtime::SharedWorkers& solvers_;
  std::map<std::weak_ptr<runtime::Session>, Sitting, std::owner_less<>> sittings_;
};

}  // namespace minewire::features
