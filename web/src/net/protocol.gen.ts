// Generated from common/protocol/ by `./dev generate`. Do not edit.

export interface Requests {
  ping: { fields: Omit<PingRequest, "op" | "id">; reply: PongMessage };
  hello: { fields: Omit<HelloRequest, "op" | "id">; reply: WelcomeMessage };
  rename: { fields: Omit<RenameRequest, "op" | "id">; reply: PlayerMessage };
  sign_up: { fields: Omit<SignUpRequest, "op" | "id">; reply: PlayerMessage };
  sign_in: { fields: Omit<SignInRequest, "op" | "id">; reply: WelcomeMessage };
  change_password: { fields: Omit<ChangePasswordRequest, "op" | "id">; reply: PlayerMessage };
  sign_out: { fields: Omit<SignOutRequest, "op" | "id">; reply: SignedOutMessage };
  delete_account: { fields: Omit<DeleteAccountRequest, "op" | "id">; reply: SignedOutMessage };
  sign_ins: { fields: Omit<SignInsRequest, "op" | "id">; reply: SignInsMessage };
  end_sign_in: { fields: Omit<EndSignInRequest, "op" | "id">; reply: SignInsMessage };
  new_recovery_code: { fields: Omit<NewRecoveryCodeRequest, "op" | "id">; reply: RecoveryCodeMessage };
  recover: { fields: Omit<RecoverRequest, "op" | "id">; reply: RecoveryCodeMessage };
  report: { fields: Omit<ReportRequest, "op" | "id">; reply: ReportedMessage };
  mod_approve: { fields: Omit<ModApproveRequest, "op" | "id">; reply: ModeratedMessage };
  mod_reject: { fields: Omit<ModRejectRequest, "op" | "id">; reply: ModeratedMessage };
  mod_ban: { fields: Omit<ModBanRequest, "op" | "id">; reply: ModeratedMessage };
  mod_mute: { fields: Omit<ModMuteRequest, "op" | "id">; reply: ModeratedMessage };
  mod_rename: { fields: Omit<ModRenameRequest, "op" | "id">; reply: ModeratedMessage };
  mod_close_report: { fields: Omit<ModCloseReportRequest, "op" | "id">; reply: ModeratedMessage };
  mod_undo: { fields: Omit<ModUndoRequest, "op" | "id">; reply: ModeratedMessage };
  mod_held: { fields: Omit<ModHeldRequest, "op" | "id">; reply: HeldResultsMessage };
  mod_reports: { fields: Omit<ModReportsRequest, "op" | "id">; reply: ReportsMessage };
  mod_log: { fields: Omit<ModLogRequest, "op" | "id">; reply: ActionLogMessage };
  mod_player: { fields: Omit<ModPlayerRequest, "op" | "id">; reply: PlayerFileMessage };
  new_game: { fields: Omit<NewGameRequest, "op" | "id">; reply: GameMessage };
  undo_new_game: { fields: Omit<UndoNewGameRequest, "op" | "id">; reply: GameMessage };
  practice: { fields: Omit<PracticeRequest, "op" | "id">; reply: GameMessage };
  resume_game: { fields: Omit<ResumeGameRequest, "op" | "id">; reply: GameMessage };
  state: { fields: Omit<StateRequest, "op" | "id">; reply: GameMessage };
  reveal: { fields: Omit<RevealRequest, "op" | "id">; reply: UpdateMessage };
  flag: { fields: Omit<FlagRequest, "op" | "id">; reply: UpdateMessage };
  chord: { fields: Omit<ChordRequest, "op" | "id">; reply: UpdateMessage };
  timer: { fields: Omit<TimerRequest, "op" | "id">; reply: TimerMessage };
  peek: { fields: Omit<PeekRequest, "op" | "id">; reply: PeekMessage };
  trace: { fields: Omit<TraceRequest, "op" | "id">; reply: TracedMessage };
  daily: { fields: Omit<DailyRequest, "op" | "id">; reply: DailyMessage };
  daily_start: { fields: Omit<DailyStartRequest, "op" | "id">; reply: GameMessage };
  hint: { fields: Omit<HintRequest, "op" | "id">; reply: HintMessage };
  probabilities: { fields: Omit<ProbabilitiesRequest, "op" | "id">; reply: AnalysisMessage };
  analyze: { fields: Omit<AnalyzeRequest, "op" | "id">; reply: AnalysisMessage };
  lesson: { fields: Omit<LessonRequest, "op" | "id">; reply: LessonMessage };
  lesson_move: { fields: Omit<LessonMoveRequest, "op" | "id">; reply: LessonMessage };
  puzzle: { fields: Omit<PuzzleRequest, "op" | "id">; reply: PuzzleMessage };
  puzzle_answer: { fields: Omit<PuzzleAnswerRequest, "op" | "id">; reply: PuzzleResultMessage };
  puzzle_run: { fields: Omit<PuzzleRunRequest, "op" | "id">; reply: PuzzleRunMessage };
  progress: { fields: Omit<LearningRequest, "op" | "id">; reply: LearningMessage };
  event_create: { fields: Omit<EventCreateRequest, "op" | "id">; reply: EventMessage };
  event_join: { fields: Omit<EventJoinRequest, "op" | "id">; reply: EventMessage };
  event_leave: { fields: Omit<EventLeaveRequest, "op" | "id">; reply: EventMessage };
  event_pause: { fields: Omit<EventPauseRequest, "op" | "id">; reply: EventMessage };
  event_start: { fields: Omit<EventStartRequest, "op" | "id">; reply: EventMessage };
  event_end: { fields: Omit<EventEndRequest, "op" | "id">; reply: EventMessage };
  event_kick: { fields: Omit<EventKickRequest, "op" | "id">; reply: EventMessage };
  event_chat: { fields: Omit<EventChatRequest, "op" | "id">; reply: EventMessage };
  event_mute: { fields: Omit<EventMuteRequest, "op" | "id">; reply: EventMessage };
  race_create: { fields: Omit<RaceCreateRequest, "op" | "id">; reply: RaceMessage };
  race_join: { fields: Omit<RaceJoinRequest, "op" | "id">; reply: RaceMessage };
  race_quick: { fields: Omit<RaceQuickRequest, "op" | "id">; reply: RaceMessage };
  race_ready: { fields: Omit<RaceReadyRequest, "op" | "id">; reply: RaceMessage };
  race_leave: { fields: Omit<RaceLeaveRequest, "op" | "id">; reply: RaceMessage };
  race_settings: { fields: Omit<RaceSettingsRequest, "op" | "id">; reply: RaceMessage };
  race_add_bot: { fields: Omit<RaceAddBotRequest, "op" | "id">; reply: RaceMessage };
  race_kick: { fields: Omit<RaceKickRequest, "op" | "id">; reply: RaceMessage };
  race_start: { fields: Omit<RaceStartRequest, "op" | "id">; reply: RaceMessage };
  race_rematch: { fields: Omit<RaceRematchRequest, "op" | "id">; reply: RaceMessage };
  race_end: { fields: Omit<RaceEndRequest, "op" | "id">; reply: RaceMessage };
  race_host: { fields: Omit<RaceHostRequest, "op" | "id">; reply: RaceMessage };
  race_seat: { fields: Omit<RaceSeatRequest, "op" | "id">; reply: RaceMessage };
  race_lock: { fields: Omit<RaceLockRequest, "op" | "id">; reply: RaceMessage };
  race_chat: { fields: Omit<RaceChatRequest, "op" | "id">; reply: RaceMessage };
  race_mute: { fields: Omit<RaceMuteRequest, "op" | "id">; reply: RaceMessage };
  race_watch: { fields: Omit<RaceWatchRequest, "op" | "id">; reply: RaceMessage };
  say: { fields: Omit<SayRequest, "op" | "id">; reply: SaidMessage };
  point: { fields: Omit<PointAtRequest, "op" | "id">; reply: PointedMessage };
}

export type Body = ErrorBody | HealthBody | GameBody | ReviewBody | Figures | ReadingTimesBody | ReplayFileBody | BoardFileBody | PositionFileBody | RoundBody | EventsBody | PlayerEventsBody | LeaderboardBody | RatingsBody | ProfileBody | HistoryBody | TrendsBody | GhostBody | OwnDataBody | RacesBody;
export type FileBody = ReplayFileBody | BoardFileBody | PositionFileBody;
export type Message = ErrorMessage | PongMessage | WelcomeMessage | PlayerMessage | SignedOutMessage | ReplacedMessage | AmendedMessage | SignInsMessage | RecoveryCodeMessage | ReportedMessage | ModeratedMessage | HeldResultsMessage | ReportsMessage | ActionLogMessage | PlayerFileMessage | GameMessage | UpdateMessage | TimerMessage | PeekMessage | TracedMessage | EventMessage | EventPlaceMessage | EventKickedMessage | DailyMessage | HintMessage | AnalysisMessage | LessonMessage | PuzzleMessage | PuzzleResultMessage | PuzzleRunMessage | LearningMessage | RaceMessage | KickedMessage | BoardMessage | SaidMessage | PointedMessage | PointersMessage | LookMessage;
export type Request = PingRequest | HelloRequest | RenameRequest | SignUpRequest | SignInRequest | ChangePasswordRequest | SignOutRequest | DeleteAccountRequest | SignInsRequest | EndSignInRequest | NewRecoveryCodeRequest | RecoverRequest | ReportRequest | ModApproveRequest | ModRejectRequest | ModBanRequest | ModMuteRequest | ModRenameRequest | ModCloseReportRequest | ModUndoRequest | ModHeldRequest | ModReportsRequest | ModLogRequest | ModPlayerRequest | NewGameRequest | UndoNewGameRequest | PracticeRequest | ResumeGameRequest | StateRequest | RevealRequest | FlagRequest | ChordRequest | TimerRequest | PeekRequest | TraceRequest | DailyRequest | DailyStartRequest | HintRequest | ProbabilitiesRequest | AnalyzeRequest | LessonRequest | LessonMoveRequest | PuzzleRequest | PuzzleAnswerRequest | PuzzleRunRequest | LearningRequest | EventCreateRequest | EventJoinRequest | EventLeaveRequest | EventPauseRequest | EventStartRequest | EventEndRequest | EventKickRequest | EventChatRequest | EventMuteRequest | RaceCreateRequest | RaceJoinRequest | RaceQuickRequest | RaceReadyRequest | RaceLeaveRequest | RaceSettingsRequest | RaceAddBotRequest | RaceKickRequest | RaceStartRequest | RaceRematchRequest | RaceEndRequest | RaceHostRequest | RaceSeatRequest | RaceLockRequest | RaceChatRequest | RaceMuteRequest | RaceWatchRequest | SayRequest | PointAtRequest;

export type ActionKind = "approve" | "reject" | "ban" | "mute" | "rename" | "close_report" | "end_event" | "grant_moderator" | "revoke_moderator";
export type Aside = "solo" | "daily";
export type CostKind = "hesitation" | "mine" | "wasted_clicks" | "unused_flags" | "missed_chords" | "needless_flags";
export type EntrantStatus = "waiting" | "playing" | "paused" | "away" | "out" | "left";
export type ErrorCode = "bad_json" | "bad_request" | "unknown_op" | "hello_required" | "unsupported_protocol" | "bad_token" | "bad_settings" | "no_board_found" | "no_game" | "stale_game" | "out_of_bounds" | "game_over" | "paused" | "frozen" | "not_allowed" | "impossible_position" | "no_such_race" | "race_full" | "race_started" | "rate_limited" | "busy" | "moved" | "not_found" | "bad_credentials" | "username_taken" | "storage_failing" | "internal" | "banned" | "invite_required";
export type EventFormat = "series" | "arena";
export type EventPhase = "open" | "running" | "finished";
export type FirstClick = "opening" | "safe";
export type GameKind = "solo" | "race" | "daily" | "practice" | "coop";
export type Grade = "easy" | "medium" | "hard";
export type HelpMode = "hint" | "assist" | "auto";
export type HintKind = "safe" | "mine" | "guess";
export type LessonAction = "reveal" | "flag" | "chord" | "count";
export type LessonName = "numbers" | "flags" | "safe" | "chords" | "one_one" | "one_two" | "one_two_one" | "one_two_two_one" | "reducing" | "counting" | "guessing" | "clicks";
export type LessonTask = "read" | "start" | "count" | "flag" | "open" | "chord" | "guess" | "save";
export type LessonVerdict = "right" | "idle" | "aside" | "mine" | "safe" | "unproven" | "miscounted" | "risky" | "wasteful";
export type Level = "beginner" | "beginner8" | "intermediate" | "expert";
export type LevelName = "beginner" | "beginner8" | "intermediate" | "expert" | "custom";
export type Loss = "bad_luck" | "mistake" | "unjudged";
export type Mark = "flag" | "question" | "none";
export type MoveOp = "reveal" | "chord" | "flag";
export type OnMine = "penalty" | "eliminate";
export type Pace = "easy" | "medium" | "hard";
export type Phase = "lobby" | "countdown" | "running" | "finished";
export type RacerStatus = "waiting" | "racing" | "finished" | "eliminated" | "left" | "timed_out";
export type Reason = "single" | "pair" | "chain" | "count" | "guess" | "start";
export type RoomMode = "race" | "coop";
export type RunAction = "start" | "read" | "end";
export type Shorter = "chord" | "no_flag";
export type SignalName = "pace" | "burst" | "even" | "scattered" | "row_order" | "ruled_path" | "no_thought" | "foresight" | "luck" | "lucky_run" | "analysis";
export type Status = "ready" | "playing" | "paused" | "won" | "lost";
export type TimerAction = "read" | "pause" | "resume";
export type Unranked = "lost" | "race" | "coop" | "custom" | "known_board" | "chosen_grade" | "cascade" | "help" | "peek" | "pause" | "interrupted" | "too_long" | "late" | "low_bbbv" | "pace" | "removed" | "held";
export type Verdict = "none" | "start" | "safe" | "forced_guess" | "needless_guess" | "unjudged";
export type Waste = "idle" | "mark" | "unused_flag";

export interface ActionLogMessage {
  type: "action_log";
  more: boolean;
  actions: LoggedAction[];
  id?: number;
}

export interface Advice extends Point {
  kind: HintKind;
  probability: number;
  reason: Reason;
  because: (readonly [x: number, y: number])[];
  given: (readonly [x: number, y: number])[];
  text: string;
  phrase: Phrase;
  pattern?: string;
}

export interface AmendedMessage {
  type: "amended";
  player: Identity;
  moderator: boolean;
  banned: boolean;
  id?: number;
}

export interface AnalysisMessage {
  type: "analysis";
  exact: boolean;
  probabilities: (number | null)[];
  best?: Point;
  hint?: Explanation;
  id?: number;
}

export interface AnalyzeRequest {
  op: "analyze";
  best?: boolean;
  explain?: boolean;
  mines: number;
  rows: string[];
  id?: number;
}

export interface AnsweredMistake {
  game: string;
  rows: string[];
  mines: number;
  solved: boolean;
  answered_at: number;
}

export interface BestForBbbv {
  bbbv: number;
  wins: number;
  time_ms: number;
  game: string;
}

export interface BoardChoice {
  flag_limit?: boolean;
  cascade?: boolean;
  layout?: string[];
  code?: string;
  level?: Level;
  first_click?: FirstClick;
  no_guess?: boolean;
  grade?: Grade;
  width?: number;
  height?: number;
  mines?: number;
  seed?: string | number;
}

export interface BoardFileBody extends Dimensions, Mines {
  kind: "board";
  format: string;
  code?: string;
}

export interface BoardMessage {
  type: "board";
  player: string;
  game: string;
  rows?: string[];
  changes?: (readonly [x: number, y: number, symbols: string])[];
  status: Status;
  mines_left: number;
  elapsed_ms: number;
  frozen_ms?: number;
  id?: number;
}

export interface Brought {
  games: number;
  left_behind: number;
}

export interface ChangePasswordRequest {
  op: "change_password";
  password: string;
  new_password: string;
  id?: number;
}

export interface ChordRequest extends Target {
  op: "chord";
  id?: number;
}

export interface Coach {
  solved: number[];
  usual_pause_ms: number;
  hesitations: Hesitation[];
  wasted: WastedClick[];
  shortcuts: Shortcut[];
  costs: Cost[];
}

export interface Cost {
  kind: CostKind;
  time_ms: number;
  move: number;
  clicks: number;
}

export interface Cut {
  after: number;
  keep: number;
}

export interface DailyEntry {
  game: string;
  status: Status;
  time_ms: number;
  rank?: number;
  held?: boolean;
}

export interface DailyMessage extends Spec {
  type: "daily";
  day: string;
  ends_in_ms: number;
  can_play: boolean;
  entry?: DailyEntry;
  yesterday?: DailyEntry;
  id?: number;
}

export interface DailyRequest {
  op: "daily";
  id?: number;
}

export interface DailyStartRequest {
  op: "daily_start";
  id?: number;
}

export interface DayOfWins extends Measures {
  day: string;
  wins: number;
  mean_ms: number;
}

export interface DeleteAccountRequest {
  op: "delete_account";
  password?: string;
  id?: number;
}

export interface Dimensions {
  level: LevelName;
  width: number;
  height: number;
  mines: number;
}

export interface Disclosure {
  bbbv: number;
  solved_bbbv: number;
  openings: number;
  islands: number;
  code?: string;
  layout: string[];
  board_grade?: Grade;
}

export interface Effect {
  changes: (readonly [x: number, y: number, symbols: string])[];
  mines_left: number;
}

export interface EndSignInRequest {
  op: "end_sign_in";
  sign_in?: string;
  id?: number;
}

export interface Entry extends Measures {
  rank: number;
  name: string;
  time_ms: number;
  game: string;
  ended_at: number;
  bbbv?: number;
  player: Identity;
  clicks?: number;
  nf?: boolean;
}

export interface ErrorBody {
  code: ErrorCode;
  message: string;
  key?: string;
  args?: string[];
  retry_ms?: number;
}

export interface ErrorMessage extends ErrorBody {
  type: "error";
  url?: string;
  id?: number;
}

export interface EventChatRequest {
  op: "event_chat";
  event: string;
  enabled: boolean;
  id?: number;
}

export interface EventCreateRequest extends RaceChoice {
  op: "event_create";
  name: string;
  format: EventFormat;
  starts_at?: number;
  rounds?: number;
  cuts?: Cut[];
  break_ms?: number;
  duration_ms?: number;
  id?: number;
}

export interface EventEndRequest {
  op: "event_end";
  event: string;
  id?: number;
}

export interface EventFacts {
  event: string;
  name: string;
  format: EventFormat;
  phase: EventPhase;
  organiser?: string;
  settings: Settings;
  rounds?: number;
  cuts?: Cut[];
  duration_ms?: number;
  break_ms: number;
  starts_at?: number;
  ended_at?: number;
  players: number;
  rounds_played: number;
}

export interface EventJoinRequest {
  op: "event_join";
  event: string;
  spectate?: boolean;
  id?: number;
}

export interface EventKickRequest {
  op: "event_kick";
  event: string;
  player: string;
  id?: number;
}

export interface EventKickedMessage {
  type: "event_kicked";
  event: string;
  id?: number;
}

export interface EventLeaveRequest {
  op: "event_leave";
  id?: number;
}

export interface EventMessage extends EventFacts {
  type: "event";
  starts_in_ms?: number;
  ends_in_ms?: number;
  round?: number;
  next_round_in_ms?: number;
  spectators: number;
  chat: boolean;
  muted?: string[];
  standings: EventStanding[];
  more: boolean;
  you?: EventStanding;
  id?: number;
}

export interface EventMuteRequest {
  op: "event_mute";
  event: string;
  player: string;
  muted: boolean;
  id?: number;
}

export interface EventPauseRequest {
  op: "event_pause";
  paused: boolean;
  id?: number;
}

export interface EventPlaceMessage {
  type: "event_place";
  event: string;
  you: EventStanding;
  id?: number;
}

export interface EventStanding {
  rank: number;
  player: Identity;
  points: number;
  wins: number;
  cleared: number;
  time_ms: number;
  played: number;
  streak: number;
  cut_after?: number;
  status?: EntrantStatus;
  rounds: RoundResult[];
}

export interface EventStartRequest {
  op: "event_start";
  event: string;
  id?: number;
}

export interface EventsBody {
  more: boolean;
  events: EventFacts[];
}

export interface Explanation extends Advice {
  steps: Advice[];
}

export interface Figures extends Rates {
  zini: number;
  hzini: number;
  left_effective: number;
  right_effective: number;
  double_effective: number;
  nf: boolean;
  pluck?: number;
  path?: number;
  best_plan?: PlannedMove[];
}

export interface Finish {
  rank: number;
  points: number;
  time_ms: number;
  game?: string;
  bbbv: number;
  solved_bbbv: number;
  mines_hit: number;
  rating?: number;
  rating_change?: number;
  provisional?: boolean;
  trace: (readonly [time_ms: number, progress: number])[];
}

export interface FlagRequest extends Target {
  op: "flag";
  mark?: Mark;
  id?: number;
}

export interface GameBody extends Occasion, Rules {
  player: Identity;
  result: Result;
  moves: Move[];
  shares?: Share[];
  pointer?: (readonly [t_ms: number, px: number, py: number])[];
}

export interface GameLink {
  game: string;
}

export interface GameMessage extends Spec, Rules, Progress {
  type: "game";
  kind: GameKind;
  day?: string;
  rankable: boolean;
  start?: Point;
  rows: string[];
  clicks?: number;
  set_aside?: Aside[];
  current?: boolean;
  owners?: (readonly [x: number, y: number, colour: number])[];
  id?: number;
}

export interface GameSummary extends Occasion {
  status: Status;
  time_ms: number;
  clicks: number;
  ranked: boolean;
  unranked?: Unranked;
  bbbv?: number;
  solved_bbbv?: number;
  held?: boolean;
}

export interface GhostBody extends Spec {
  player: Identity;
  status: Status;
  time_ms: number;
  clicks: number;
  solved_bbbv: number;
  start?: Point;
  progress: (readonly [t_ms: number, opened: number])[];
}

export interface HealthBody {
  status: "ok";
  version: string;
}

export interface HeldResult {
  player: Identity;
  game: string;
  list: string;
  ended_at: number;
  time_ms: number;
  sealed: boolean;
  signals: Signal[];
}

export interface HeldResultsMessage {
  type: "held_results";
  more: boolean;
  results: HeldResult[];
  id?: number;
}

export interface HelloRequest {
  op: "hello";
  protocol: number;
  name?: string;
  bot?: boolean;
  token?: string;
  invite?: string;
  id?: number;
}

export interface Hesitation {
  move: number;
  pause_ms: number;
  hint?: Explanation;
}

export interface HintMessage extends Explanation, Progress {
  type: "hint";
  exact: boolean;
  wrong_flags: (readonly [x: number, y: number])[];
  safe?: (readonly [x: number, y: number])[];
  changes: (readonly [x: number, y: number, symbols: string])[];
  by?: string;
  id?: number;
}

export interface HintRequest {
  op: "hint";
  mode?: HelpMode;
  game?: string;
  id?: number;
}

export interface HistoryBody {
  more: boolean;
  games: GameSummary[];
}

export interface Identity {
  id: string;
  name: string;
  account: boolean;
  bot: boolean;
  deleted?: boolean;
}

export interface Judgement {
  verdict: Verdict;
  hit_mine?: boolean;
  risk?: number;
  lowest_risk?: number;
  poor?: boolean;
  instead?: Advice;
}

export interface KickedMessage {
  type: "kicked";
  race: string;
  id?: number;
}

export interface LeaderboardBody {
  more: boolean;
  entries: Entry[];
  own?: Entry;
  incomplete?: boolean;
}

export interface Learning {
  lessons: string[];
  rating: number;
  provisional?: boolean;
  rated_puzzles: number;
  best_run: number;
  patterns: PatternProgress[];
  weakest?: string;
}

export interface LearningMessage extends Learning {
  type: "progress";
  id?: number;
}

export interface LearningRequest {
  op: "progress";
  id?: number;
}

export interface LessonJudgement {
  verdict: LessonVerdict;
  proof?: Advice;
  example: (readonly [x: number, y: number])[];
  probabilities?: (number | null)[];
}

export interface LessonMessage {
  type: "lesson";
  lesson: LessonName;
  step: number;
  steps: number;
  fresh: boolean;
  say: string;
  task: LessonTask;
  rows: string[];
  mines_left: number;
  circled: (readonly [x: number, y: number])[];
  shaded: (readonly [x: number, y: number])[];
  clicks_left?: number;
  done: boolean;
  board_goes_on: boolean;
  judgement?: LessonJudgement;
  id?: number;
}

export interface LessonMoveRequest {
  op: "lesson_move";
  action: LessonAction;
  x: number;
  y: number;
  number?: number;
  id?: number;
}

export interface LessonRequest {
  op: "lesson";
  lesson: LessonName;
  step?: number;
  id?: number;
}

export interface LoggedAction {
  action: number;
  made_at: number;
  moderator?: Identity;
  kind: ActionKind;
  player: Identity;
  game?: string;
  report?: number;
  reason?: string;
  name?: string;
  until?: number;
  former?: string;
  undone_by?: Identity;
  undone_at?: number;
}

export interface LookMessage extends Pointing {
  type: "look";
  id?: number;
}

export interface Measures {
  bbbv_s?: number;
  efficiency?: number;
  stnb?: number;
}

export interface Mines {
  layout: string[];
  bbbv: number;
  openings: number;
  islands: number;
}

export interface ModApproveRequest {
  op: "mod_approve";
  game: string;
  reason?: string;
  id?: number;
}

export interface ModBanRequest {
  op: "mod_ban";
  player: string;
  reason: string;
  id?: number;
}

export interface ModCloseReportRequest {
  op: "mod_close_report";
  report: number;
  reason?: string;
  id?: number;
}

export interface ModHeldRequest {
  op: "mod_held";
  page?: number;
  id?: number;
}

export interface ModLogRequest {
  op: "mod_log";
  player?: string;
  page?: number;
  id?: number;
}

export interface ModMuteRequest {
  op: "mod_mute";
  player: string;
  minutes?: number;
  reason?: string;
  id?: number;
}

export interface ModPlayerRequest {
  op: "mod_player";
  player: string;
  id?: number;
}

export interface ModRejectRequest {
  op: "mod_reject";
  game: string;
  reason?: string;
  id?: number;
}

export interface ModRenameRequest {
  op: "mod_rename";
  player: string;
  name: string;
  reason?: string;
  id?: number;
}

export interface ModReportsRequest {
  op: "mod_reports";
  page?: number;
  id?: number;
}

export interface ModUndoRequest {
  op: "mod_undo";
  action: number;
  id?: number;
}

export interface ModeratedMessage {
  type: "moderated";
  action: LoggedAction;
  id?: number;
}

export interface Move extends Point, Partial<Effect> {
  t_ms: number;
  op: MoveOp;
  mark?: Mark;
  by?: string;
}

export interface NameOnFile {
  name: string;
}

export interface NewGameRequest extends BoardChoice {
  op: "new_game";
  undoable?: boolean;
  id?: number;
}

export interface NewRecoveryCodeRequest {
  op: "new_recovery_code";
  password: string;
  id?: number;
}

export interface Occasion extends Spec {
  game: string;
  kind: GameKind;
  day?: string;
  ended_at: number;
  round?: string;
  rank?: number;
}

export interface OwnDataBody extends ProfileBody {
  more: boolean;
  games: (GameBody | GameLink)[];
  held_back: GameSummary[];
  events: Participation[];
  progress: Learning;
  mistakes: AnsweredMistake[];
  sign_ins: SignedInDevice[];
  reports: PlayerReport[];
  actions: LoggedAction[];
}

export interface Participant {
  game?: string;
  rank: number;
  points: number;
  status: Status;
  time_ms: number;
  player: Identity;
}

export interface Participation extends EventFacts {
  rank?: number;
  points: number;
}

export interface PatternProgress {
  theme: string;
  tried: number;
  solved: number;
  reading_ms?: number;
}

export interface PeekMessage {
  type: "peek";
  mine: boolean;
  id?: number;
}

export interface PeekRequest extends Target {
  op: "peek";
  id?: number;
}

export interface Phrase {
  key: string;
  [name: string]: string | number;
}

export interface PingRequest {
  op: "ping";
  id?: number;
}

export interface PlannedMove extends Point, Partial<Effect> {
  op: MoveOp;
}

export interface PlayerEventsBody {
  more: boolean;
  events: Participation[];
}

export interface PlayerFileMessage {
  type: "player_file";
  player: Identity;
  moderator: boolean;
  banned: boolean;
  muted_until?: number;
  id?: number;
}

export interface PlayerMessage {
  type: "player";
  player: Identity;
  recovery_code?: string;
  id?: number;
}

export interface PlayerReport {
  report: number;
  made_at: number;
  reporter: Identity;
  player: Identity;
  game?: string;
  line?: string;
  reason: string;
}

export interface Point {
  x: number;
  y: number;
}

export interface PointAtRequest extends Target {
  op: "point";
  look?: boolean;
  id?: number;
}

export interface PointedMessage {
  type: "pointed";
  id?: number;
}

export interface PointersMessage {
  type: "pointers";
  at: (readonly [player: string, x: number, y: number])[];
  id?: number;
}

export interface Pointing {
  player: string;
  x: number;
  y: number;
}

export interface PongMessage {
  type: "pong";
  id?: number;
}

export interface PositionFileBody extends Dimensions, Partial<Mines> {
  kind: "position";
  format: string;
  rows: string[];
}

export interface PracticeRequest {
  op: "practice";
  game: string;
  moves?: number;
  id?: number;
}

export interface ProbabilitiesRequest {
  op: "probabilities";
  best?: boolean;
  game?: string;
  id?: number;
}

export interface ProfileBody extends Partial<Rating> {
  player: Identity;
  lists: Tally[];
}

export interface Progress {
  game: string;
  status: Status;
  mines_left: number;
  elapsed_ms: number;
  frozen_ms?: number;
  result?: Result;
  lives?: number;
  colour?: number;
}

export interface PublicRace {
  race: string;
  phase: Phase;
  host: Identity;
  settings: Settings;
  players: number;
  spectators: number;
}

export interface Puzzle {
  puzzle: string;
  rows: string[];
  mines: number;
  rating: number;
  rated: boolean;
  theme?: string;
  from_game?: string;
}

export interface PuzzleAnswerRequest {
  op: "puzzle_answer";
  puzzle: string;
  x: number;
  y: number;
  id?: number;
}

export interface PuzzleMessage extends Puzzle {
  type: "puzzle";
  id?: number;
}

export interface PuzzleRequest {
  op: "puzzle";
  theme?: string;
  id?: number;
}

export interface PuzzleResultMessage {
  type: "puzzle_result";
  puzzle: string;
  correct: boolean;
  safe: (readonly [x: number, y: number])[];
  proven_mines: (readonly [x: number, y: number])[];
  hint: Explanation;
  theme: string;
  time_ms: number;
  rating: number;
  provisional?: boolean;
  rating_change?: number;
  run?: PuzzleRun;
  id?: number;
}

export interface PuzzleRun {
  solved: number;
  lives: number;
  left_ms: number;
  over: boolean;
  best: number;
  personal_best: boolean;
  next?: Puzzle;
}

export interface PuzzleRunMessage extends PuzzleRun {
  type: "puzzle_run";
  id?: number;
}

export interface PuzzleRunRequest {
  op: "puzzle_run";
  action?: RunAction;
  id?: number;
}

export interface RaceAddBotRequest {
  op: "race_add_bot";
  pace?: Pace;
  id?: number;
}

export interface RaceChatRequest {
  op: "race_chat";
  enabled: boolean;
  id?: number;
}

export interface RaceChoice extends BoardChoice {
  penalty_ms?: number;
  countdown_ms?: number;
  time_limit_ms?: number;
  on_mine?: OnMine;
  max_players?: number;
  public?: boolean;
  grace_ms?: number;
  watch_delay_ms?: number;
  level_lag?: boolean;
  mode?: RoomMode;
  lives?: number;
  hints?: boolean;
}

export interface RaceCreateRequest extends RaceChoice {
  op: "race_create";
  id?: number;
}

export interface RaceEndRequest {
  op: "race_end";
  id?: number;
}

export interface RaceHostRequest {
  op: "race_host";
  player: string;
  id?: number;
}

export interface RaceJoinRequest {
  op: "race_join";
  race: string;
  spectate?: boolean;
  id?: number;
}

export interface RaceKickRequest {
  op: "race_kick";
  player: string;
  keep_flags?: boolean;
  id?: number;
}

export interface RaceLeaveRequest {
  op: "race_leave";
  id?: number;
}

export interface RaceLockRequest {
  op: "race_lock";
  locked: boolean;
  id?: number;
}

export interface RaceMessage {
  type: "race";
  quick: boolean;
  race: string;
  phase: Phase;
  host: string;
  settings: Settings;
  players: Racer[];
  spectators: number;
  watchers: Watcher[];
  rounds: number;
  standings?: Standing[];
  voided?: boolean;
  called_off?: boolean;
  locked: boolean;
  chat: boolean;
  muted?: string[];
  level_ms?: number;
  commitment?: string;
  starts_in_ms?: number;
  ends_in_ms?: number;
  code?: string;
  round?: string;
  saved?: boolean;
  event?: string;
  shares?: Share[];
  id?: number;
}

export interface RaceMuteRequest {
  op: "race_mute";
  player: string;
  muted: boolean;
  id?: number;
}

export interface RaceQuickRequest {
  op: "race_quick";
  level?: Level;
  id?: number;
}

export interface RaceReadyRequest {
  op: "race_ready";
  ready: boolean;
  id?: number;
}

export interface RaceRematchRequest {
  op: "race_rematch";
  id?: number;
}

export interface RaceSeatRequest {
  op: "race_seat";
  player: string;
  spectate: boolean;
  id?: number;
}

export interface RaceSettingsRequest extends RaceChoice {
  op: "race_settings";
  id?: number;
}

export interface RaceStartRequest {
  op: "race_start";
  id?: number;
}

export interface RaceWatchRequest {
  op: "race_watch";
  players: string[];
  id?: number;
}

export interface Racer extends Identity, Partial<Finish> {
  connected: boolean;
  ready: boolean;
  seated: boolean;
  score: number;
  computer?: Pace;
  status: RacerStatus;
  progress: number;
  rtt_ms: number;
  frozen_ms?: number;
  colour?: number;
}

export interface RacesBody {
  more: boolean;
  races: PublicRace[];
}

export interface Ranks {
  day: number;
  week?: number;
  all?: number;
}

export interface RatedEntry extends Rating {
  rank: number;
  player: Identity;
}

export interface Rates {
  stnb?: number;
  bbbv_s?: number;
  ioe?: number;
  correctness?: number;
  throughput?: number;
  clicks_s?: number;
  effective_s?: number;
  completion?: number;
  estimated_ms?: number;
  qg?: number;
  rqp?: number;
  ios?: number;
  zini_s?: number;
  zne?: number;
  znt?: number;
  hzne?: number;
  hznt?: number;
}

export interface Rating {
  rating: number;
  deviation: number;
  races: number;
  provisional?: boolean;
}

export interface RatingsBody {
  more: boolean;
  entries: RatedEntry[];
}

export interface ReadingTime {
  pattern: string;
  moves: number;
  median_ms: number;
}

export interface ReadingTimesBody {
  games: number;
  patterns: ReadingTime[];
}

export interface RecoverRequest {
  op: "recover";
  username: string;
  recovery_code: string;
  new_password: string;
  id?: number;
}

export interface RecoveryCodeMessage {
  type: "recovery_code";
  recovery_code: string;
  id?: number;
}

export interface RenameRequest {
  op: "rename";
  name: string;
  id?: number;
}

export interface ReplacedMessage {
  type: "replaced";
  id?: number;
}

export interface ReplayFileBody extends Dimensions, Rules, Partial<ReviewBody> {
  kind: "replay";
  format: string;
  player?: NameOnFile;
  layout: string[];
  result: Result;
  moves?: Move[];
  game?: number;
  games?: number;
  pointer?: (readonly [t_ms: number, px: number, py: number])[];
}

export interface ReportRequest {
  op: "report";
  player: string;
  game?: string;
  line?: string;
  reason: string;
  id?: number;
}

export interface ReportedMessage {
  type: "reported";
  id?: number;
}

export interface ReportsMessage {
  type: "reports";
  more: boolean;
  reports: PlayerReport[];
  id?: number;
}

export interface Result extends Partial<Disclosure> {
  status: Status;
  time_ms: number;
  clicks: number;
  ranked: boolean;
  played_bbbv?: number;
  played_clicks?: number;
  standing?: WinStanding;
  unranked?: Unranked;
  saved?: boolean;
  held?: boolean;
}

export interface ResumeGameRequest {
  op: "resume_game";
  kind: Aside;
  id?: number;
}

export interface RevealRequest extends Target {
  op: "reveal";
  id?: number;
}

export interface ReviewBody {
  verdicts: Judgement[];
  loss?: Loss;
  figures: Figures;
  coach?: Coach;
}

export interface RoundBody {
  games: Participant[];
}

export interface RoundResult {
  round: string;
  number: number;
  rank: number;
  points: number;
  time_ms: number;
  cleared: boolean;
}

export interface Rules {
  flag_limit: boolean;
  cascade: boolean;
}

export interface SaidMessage {
  type: "said";
  player: string;
  name: string;
  account: boolean;
  bot: boolean;
  text: string;
  aside?: boolean;
  id?: number;
}

export interface SayRequest {
  op: "say";
  text: string;
  id?: number;
}

export interface Settings extends Spec, Rules {
  seed_chosen: boolean;
  on_mine: OnMine;
  penalty_ms: number;
  countdown_ms: number;
  time_limit_ms: number;
  max_players: number;
  public: boolean;
  grace_ms?: number;
  watch_delay_ms?: number;
  level_lag: boolean;
  mode: RoomMode;
  lives?: number;
  hints?: boolean;
}

export interface Share {
  player: Identity;
  colour: number;
  cells: number;
  bbbv: number;
  flags: number;
  mines: number;
}

export interface Shortcut extends Point {
  kind: Shorter;
  moves: number[];
  saved: number;
}

export interface SignInRequest {
  op: "sign_in";
  username: string;
  password: string;
  bring_games?: boolean;
  device?: string;
  id?: number;
}

export interface SignInsMessage {
  type: "sign_ins";
  sign_ins: SignedInDevice[];
  has_recovery_code: boolean;
  id?: number;
}

export interface SignInsRequest {
  op: "sign_ins";
  id?: number;
}

export interface SignOutRequest {
  op: "sign_out";
  id?: number;
}

export interface SignUpRequest {
  op: "sign_up";
  username: string;
  password: string;
  device?: string;
  id?: number;
}

export interface Signal {
  name: SignalName;
  value: number;
  limit: number;
}

export interface SignedInDevice {
  sign_in: string;
  signed_in_at?: number;
  device?: string;
  current: boolean;
}

export interface SignedOutMessage {
  type: "signed_out";
  id?: number;
}

export interface Site {
  name?: string;
  notice?: string;
  invite?: string;
}

export interface Spec extends Dimensions {
  first_click: FirstClick;
  no_guess: boolean;
  grade?: Grade;
}

export interface Standing {
  rank: number;
  player: Identity;
  score: number;
}

export interface StateRequest {
  op: "state";
  id?: number;
}

export interface Tally {
  list: string;
  played: number;
  won: number;
  streak: number;
  best_streak: number;
  best_time_ms?: number;
  best_game?: string;
}

export interface Target {
  x: number;
  y: number;
  game?: string;
}

export interface TimerMessage {
  type: "timer";
  status: Status;
  elapsed_ms: number;
  id?: number;
}

export interface TimerRequest {
  op: "timer";
  action?: TimerAction;
  game?: string;
  id?: number;
}

export interface TraceRequest {
  op: "trace";
  game: string;
  points: (readonly [t_ms: number, px: number, py: number])[];
  id?: number;
}

export interface TracedMessage {
  type: "traced";
  game: string;
  full: boolean;
  id?: number;
}

export interface TrendsBody {
  bests: BestForBbbv[];
  days: DayOfWins[];
}

export interface UndoNewGameRequest {
  op: "undo_new_game";
  id?: number;
}

export interface UpdateMessage extends Progress {
  type: "update";
  changes: (readonly [x: number, y: number, symbols: string])[];
  by?: string;
  id?: number;
}

export interface WastedClick {
  move: number;
  kind: Waste;
}

export interface Watcher extends Identity {
  connected: boolean;
}

export interface WelcomeMessage {
  type: "welcome";
  protocol: number;
  version: string;
  token: string;
  player: Identity;
  game?: GameMessage;
  set_aside?: Aside[];
  race?: RaceMessage;
  event?: EventMessage;
  brought?: Brought;
  site?: Site;
  moderator?: boolean;
  id?: number;
}

export interface WinStanding {
  personal_best: boolean;
  previous_ms?: number;
  rank: Ranks;
}
