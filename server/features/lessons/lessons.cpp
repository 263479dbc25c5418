#include "server/features/lessons/lessons.hpp"

#include "server/lesson/course.hpp"
#include "server/runtime/secrets.hpp"
#include "server/store/learning.hpp"
#include "server/wire/games.hpp"
#include "server/wire/help.hpp"
#include "server/wire/requests.hpp"

namespace minewire::features {
namespace {

using runtime::Async;
using runtime::Session;

protocol::LessonJudgement spell(const lesson::Judgement& judgement) {
  protocol::LessonJudgement spelled{.verdict = judgement.verdict,
                                    .example = {judgement.example.begin(), judgement.example.end()}};
  if (judgement.proof) spelled.proof = wire::spell(*judgement.proof);
  if (judgement.risks) spelled.probabilities = judgement.risks->by_cell();
  return spelled;
}

}  // namespace

Lessons::Lessons(runtime::Router& router, net::Loop& loop, runtime::Storage& storage, runtime::Saver& saver,
                 runtime::SharedWorkers& solvers)
    : loop_(loop), storage_(storage), saver_(saver), solvers_(solvers) {
  router.add(*this, &Lessons::begin, {runtime::Limit::boards});
  router.add(*this, &Lessons::move, {runtime::Limit::help});
}

Async<message::Lesson> Lessons::begin(Session& session, request::Lesson request) {
  const int steps = lesson::step_count(request.lesson);
  const int64_t asked = request.step.value_or(0);
  if (asked < 0 || asked >= steps) {
    refuse(ErrorCode::bad_request, "the lesson {} has steps 0 to {}", name_of(request.lesson), steps - 1);
  }
  const int step = static_cast<int>(asked);
  const runtime::Payer payer = session.payer();
  const auto deal = [&] {
    RandomStream random(runtime::new_token());
    return Sitting{request.lesson, step, lesson::Attempt(lesson::exercise_of(request.lesson, step, random))};
  };
  const Sitting sitting = co_await solvers_.run(payer, deal);

  if (!sittings_.contains(session.weak_from_this())) {
    std::erase_if(sittings_, [](const auto& entry) { return entry.first.expired(); });
  }
  sittings_.insert_or_assign(session.weak_from_this(), sitting);
  co_return message_of(sitting);
}

Async<message::Lesson> Lessons::move(Session& session, request::LessonMove request) {
  const auto found = sittings_.find(session.weak_from_this());
  if (found == sittings_.end()) {
    refuse(ErrorCode::no_game, "no lesson is open on this connection; send lesson");
  }
  Sitting sitting = found->second;
  if (sitting.attempt.done()) refuse(ErrorCode::game_over, "this step is done; send lesson for another");
  if (request.action == LessonAction::count && !request.number) {
    refuse(ErrorCode::bad_request, "count needs a number");
  }
  const lesson::Try tried{request.action,
                          wire::cell_of({request.x, request.y}, sitting.attempt.field().board().size()),
                          request.number ? request.number->value : 0};

  const runtime::Payer payer = session.payer();
  const auto judge = [&] { return sitting.attempt.play(tried); };
  const lesson::Judgement judgement = co_await solvers_.run(payer, judge);
  message::Lesson reply = message_of(sitting);
  reply.judgement = spell(judgement);
  if (reply.done && reply.step == reply.steps - 1) co_await note_done(session, sitting.lesson);
  sittings_.insert_or_assign(session.weak_from_this(), std::move(sitting));
  co_return reply;
}

Async<> Lessons::note_done(Session& session, LessonName lesson) {
  if (!saver_.is_stored(session.id())) co_await saver_.flush();
  const auto note = [&, player = session.id(), now = loop_.date()](store::Database& database) {
    store::note_lesson(database, player, name_of(lesson), now);
  };
  co_await storage_.write(session.address(), note);
}

message::Lesson Lessons::message_of(const Sitting& sitting) {
  const lesson::Attempt& attempt = sitting.attempt;
  const lesson::Prompt& prompt = attempt.exercise().prompt;
  return {.lesson = sitting.lesson,
          .step = sitting.step,
          .steps = lesson::step_count(sitting.lesson),
          .fresh = attempt.exercise().fresh,
          .say = std::string(prompt.say),
          .task = prompt.task,
          .rows = wire::rows_of(attempt.field().board()),
          .mines_left = attempt.field().mines_left(),
          .circled = {prompt.circled.begin(), prompt.circled.end()},
          .shaded = {prompt.shaded.begin(), prompt.shaded.end()},
          .clicks_left = attempt.clicks_left(),
          .done = attempt.done(),
          .board_goes_on = attempt.exercise().board_goes_on};
}

}  // namespace minewire::features
