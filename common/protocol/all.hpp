#pragma once

#include "common/protocol/accounts.hpp"
#include "common/protocol/coop.hpp"
#include "common/protocol/errors.hpp"
#include "common/protocol/events.hpp"
#include "common/protocol/keys.hpp"
#include "common/protocol/lessons.hpp"
#include "common/protocol/moderation.hpp"
#include "common/protocol/progress.hpp"
#include "common/protocol/puzzles.hpp"
#include "common/protocol/records.hpp"

// The whole protocol. The server and the console read and write these structs, and the page's types and the
// JSON Schema are generated from them. A request has an `op` and names its Reply, a message has a `type`, and
// a body answers an HTTP route. Any request may also have an integer `id`, which its reply repeats.
namespace minewire::protocol {

using Request = std::variant<
    request::Ping, request::Hello, request::Rename, request::SignUp, request::SignIn, request::ChangePassword,
    request::SignOut, request::DeleteAccount, request::SignIns, request::EndSignIn, request::NewRecoveryCode,
    request::Recover, request::Report, request::ModApprove, request::ModReject, request::ModBan,
    request::ModMute, request::ModRename, request::ModCloseReport, request::ModUndo, request::ModHeld,
    request::ModReports, request::ModLog, request::ModPlayer, request::NewGame, request::UndoNewGame,
    request::Practice, request::ResumeGame, request::State, request::Reveal, request::Flag, request::Chord,
    request::Timer, request::Peek, request::Trace, request::Daily, request::DailyStart, request::Hint,
    request::Probabilities, request::Analyze, request::Lesson, request::LessonMove, request::Puzzle,
    request::PuzzleAnswer, request::PuzzleRun, request::Learning, request::EventCreate, request::EventJoin,
    request::EventLeave, request::EventPause, request::EventStart, request::EventEnd, request::EventKick,
    request::EventChat, request::EventMute, request::RaceCreate, request::RaceJoin, request::RaceQuick,
    request::RaceReady, request::RaceLeave, request::RaceSettings, request::RaceAddBot, request::RaceKick,
    request::RaceStart, request::RaceRematch, request::RaceEnd, request::RaceHost, request::RaceSeat,
    request::RaceLock, request::RaceChat, request::RaceMute, request::RaceWatch, request::Say,
    request::PointAt>;

using Message =
    std::variant<message::Error, message::Pong, message::Welcome, message::Player, message::SignedOut,
                 message::Replaced, message::Amended, message::SignIns, message::RecoveryCode,
                 message::Reported, message::Moderated, message::HeldResults, message::Reports,
                 message::ActionLog, message::PlayerFile, message::Game, message::Update, message::Timer,
                 message::Peek, message::Traced, message::Event, message::EventPlace, message::EventKicked,
                 message::Daily, message::Hint, message::Analysis, message::Lesson, message::Puzzle,
                 message::PuzzleResult, message::PuzzleRun, message::Learning, message::Race, message::Kicked,
                 message::Board, message::Said, message::Pointed, message::Pointers, message::Look>;

using Body =
    std::variant<body::Error, body::Health, body::Game, body::Review, protocol::Figures, body::ReadingTimes,
                 body::File, body::Round, body::Events, body::PlayerEvents, body::Leaderboard, body::Ratings,
                 body::Profile, body::History, body::Trends, body::Ghost, body::OwnData, body::Races>;

}  // namespace minewire::protocol
