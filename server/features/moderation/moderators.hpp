#pragma once

#include "common/protocol/moderation.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// The requests by which moderators change something.
class Moderators {
 public:
  using Session = runtime::Session;
  using Answer = runtime::Async<message::Moderated>;

  Moderators(runtime::Router& router, net::Loop& loop, runtime::Storage& storage, runtime::Saver& saver);

  // For the log, before a moderator ends an event that is not their own. Refuses anyone else.
  Answer note_event_end(Session& session, std::optional<PlayerId> organiser, std::string name);

 private:
  using Deed = std::function<void(store::Database&, LoggedAction&)>;

  Answer approve(Session& session, request::ModApprove request);
  Answer reject(Session& session, request::ModReject request);
  Answer ban(Session& session, request::ModBan request);
  Answer mute(Session& session, request::ModMute request);
  Answer rename(Session& session, request::ModRename request);
  Answer close(Session& session, request::ModCloseReport request);
  Answer undo(Session& session, request::ModUndo request);

  // Does a deed and logs it.
  Answer act(Session& session, std::optional<std::string> reason, Deed deed);
  // Runs it in a transaction, if the session's player is a moderator. This node follows before the reply.
  Answer as_moderator(Session& session, Deed deed);

  net::Loop& loop_;
  runtime::Storage& storage_;
  runtime::Saver& saver_;
};

}  // namespace minewire::features
