#include "server/features/records/lists.hpp"

#include "server/features/records/bodies.hpp"

namespace minewire::features {
namespace {

using runtime::Call;
using store::Database;

}  // namespace

Lists::Lists(runtime::HttpRouter& router, runtime::Storage& storage, runtime::Saver& saver)
    : storage_(storage), saver_(saver) {
  router.add("GET", "/api/rounds/*", *this, &Lists::round);
  router.add("GET", "/api/ratings", *this, &Lists::ratings);
  router.add("GET", "/api/players/*", *this, &Lists::profile);
  router.add("GET", "/api/races", *this, &Lists::public_races);
}

template <class Find>
Lists::Answer Lists::answer(const Call& call, Find find) {
  return storage_.read(call.address,
                       [find](Database& database) { return runtime::json_response(find(database)); });
}

Lists::Answer Lists::round(const Call& call) {
  return answer(call, [&call](Database& database) {
    const auto participants = store::find_participants(database, {call.id});
    if (participants.empty()) refuse(ErrorCode::not_found, "there is no such finished race");
    return round_body(participants);
  });
}

Lists::Answer Lists::ratings(const Call& call) {
  const auto provisional = call.text("provisional") ? std::optional(call.flag("provisional")) : std::nullopt;
  return answer(call, [provisional, page = call.page()](Database& database) {
    return ratings_body(store::find_ratings(database, provisional, page), page);
  });
}

Lists::Answer Lists::profile(const Call& call) {
  return answer(call, [&call](Database& database) {
    const auto found = store::find_profile(database, {call.id});
    if (!found) refuse(ErrorCode::not_found, "there is no such player");
    return profile_body(*found);
  });
}

Lists::Answer Lists::public_races(const Call& call) {
  const auto find = [page = call.page()](Database& database) {
    return races_body(store::find_public_rooms(database, page));
  };
  // The list is the database's, so that it has every node's rooms. This node's latest changes go in first.
  co_await saver_.flush();
  co_return co_await answer(call, find);
}

}  // namespace minewire::features
