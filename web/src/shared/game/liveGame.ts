import { remembered } from "../../lib/storage";
import { Store } from "../../lib/store";
import { type Connection, RequestError } from "../../net/connection";
import {
  type Aside,
  type Game,
  isOver,
  type Mark,
  type NewGame,
  type Point,
  type Requests,
  type Result,
  type Status,
  type Timer,
  type Update,
} from "../../net/protocol";
import {
  canReveal,
  chordTargets,
  coveredGrid,
  type Grid,
  gridFromRows,
  indexOf,
  isCovered,
  symbolAt,
  withChanges,
} from "../board/grid";
import { claims, ownersOf } from "../board/owners";

export interface GameState {
  /** The last `game` message, for what a game never changes. Its id is empty while a new game is awaited. */
  readonly info: Game;
  readonly grid: Grid;
  readonly status: Status;
  readonly minesLeft: number;
  readonly clicks: number;
  readonly elapsedMs: number;
  /** While playing, the `performance.now()` at which the server's clock read 0. */
  readonly clockZero: number;
  readonly result: Result | undefined;
  /** Cells that a move on its way to the server will open. */
  readonly opening: ReadonlySet<number>;
  /** These two are a co-op game's. */
  readonly lives?: number;
  readonly owners?: Grid;
}

type Prediction = { at: Point; mark: Mark } | { opens: Point[] };

/** The requests that are about one game, and name it. */
type GameOp = "reveal" | "chord" | "flag" | "timer" | "hint" | "probabilities" | "peek";

const HELP_OPS: readonly GameOp[] = ["hint", "probabilities", "peek"];
const NEVER_STARTED = { code: "stale_game", message: "the game did not start" };

/** A request that was on its way when its game ended, or the line dropped, needs no message of its own. */
export const wasOvertaken = ({ code }: RequestError): boolean =>
  ["game_over", "stale_game", "paused", "frozen", "offline"].includes(code);

/** Whether it is a game of the Play view. */
export const isOwnBoard = (info: Game | undefined): boolean => info?.kind === "solo" || info?.kind === "practice";

const SYMBOLS: Record<Mark, string> = { flag: "F", question: "?", none: "." };

/**
 * The player's current game: what the server has confirmed, with the moves that it has not yet answered drawn on
 * top. It follows every `game` and `update` message, whichever view asked for it.
 */
export class LiveGame {
  readonly state = new Store<GameState | undefined>(undefined);
  /** The games that a race has set aside, and that wait to be taken up again. */
  readonly setAside = new Store<readonly Aside[]>([]);
  /** Whether the solo game that waits had not been begun. It is not in `setAside`, since it is no game to offer back. */
  blankWaits = false;
  private confirmed: GameState | undefined;
  private readonly predictions = new Set<Prediction>();
  private awaited: Promise<Game> | undefined;
  /** The last game that was made from a layout, which its own message does not tell. */
  private readonly laidOut = remembered("layoutGame", String);

  constructor(readonly connection: Connection) {
    connection.on("welcome", (welcome) => this.load(welcome.game, welcome.set_aside));
    connection.on("game", (game) => this.load(game, game.set_aside));
    connection.on("update", (update) => this.apply(update));
    connection.on("hint", (hint) => this.apply(hint));
    connection.on("timer", (timer) => this.confirm(this.clock(timer)));
  }

  get starting(): boolean {
    return this.awaited !== undefined;
  }

  /** Whether the mines were laid with no cell promised to be safe. */
  get firstClickCanLose(): boolean {
    const info = this.state.value?.info;
    return info !== undefined && !info.start && (info.kind === "practice" || info.game === this.laidOut.value);
  }

  /** Shows a covered board at once. Moves made meanwhile wait for the new game's name, and go to that game. */
  async start(fields: NewGame): Promise<void> {
    const awaited = this.connection.request("new_game", fields);
    this.awaited = awaited;
    this.predictions.clear();
    this.publish();
    try {
      const { game } = await awaited;
      if (fields.layout) this.laidOut.set(game);
    } finally {
      if (this.awaited === awaited) this.awaited = undefined;
      this.publish();
    }
  }

  /** Asks about the game on show. If the server has moved on to another, that one is left alone. */
  async request<Op extends GameOp>(op: Op, fields: Requests[Op]["fields"]): Promise<Requests[Op]["reply"]> {
    const info = this.awaited ? await this.awaited.catch(() => undefined) : this.confirmed?.info;
    if (!info) throw new RequestError(NEVER_STARTED);
    const reply = await this.connection.request(op, { ...fields, game: info.game });
    const now = this.confirmed?.info;
    if (HELP_OPS.includes(op) && now?.game === info.game) this.confirm({ info: { ...now, rankable: false } });
    return reply;
  }

  open(op: "reveal" | "chord", at: Point): Promise<void> {
    const grid = this.state.value?.grid;
    const opens = grid && op === "chord" ? chordTargets(grid, at) : [at];
    return this.predict({ opens }, this.request(op, at));
  }

  /** Steps a cell through flag, question mark and blank. Sending the mark itself keeps fast clicks in step. */
  cycleMark(at: Point, questionMarks: boolean): Promise<void> {
    const symbol = this.state.value && symbolAt(this.state.value.grid, at);
    const mark = symbol === "F" && questionMarks ? "question" : symbol === "F" || symbol === "?" ? "none" : "flag";
    return this.predict({ at, mark }, this.request("flag", { ...at, mark }));
  }

  /** The server hides the rows during a pause, so they are asked for again on both ways. */
  async setPaused(paused: boolean): Promise<void> {
    const timer = this.request("timer", { action: paused ? "pause" : "resume" });
    await Promise.all([timer, this.connection.request("state", {})]);
  }

  private async predict(prediction: Prediction, reply: Promise<unknown>): Promise<void> {
    this.predictions.add(prediction);
    this.publish();
    try {
      await reply;
    } finally {
      this.predictions.delete(prediction);
      this.publish();
    }
  }

  private load(info: Game | undefined, setAside: Aside[] = []): void {
    this.noteSetAside(info, setAside);
    this.confirmed = info && {
      info,
      grid: gridFromRows(info.rows),
      status: info.status,
      minesLeft: info.mines_left,
      clicks: info.clicks ?? 0,
      elapsedMs: info.elapsed_ms,
      clockZero: performance.now() - info.elapsed_ms,
      result: info.result,
      opening: new Set(),
      lives: info.lives,
      owners: ownersOf(info),
    };
    this.publish();
  }

  /** The server does not say whether a game that waits was begun, so that is known only by seeing it go. */
  private noteSetAside(next: Game | undefined, waiting: Aside[]): void {
    const was = this.confirmed;
    if (was && isOwnBoard(was.info) && !isOver(was.status) && !isOwnBoard(next)) {
      this.blankWaits = was.status === "ready" && !this.setAside.value.includes("solo");
    }
    this.blankWaits &&= waiting.includes("solo");
    this.setAside.set(waiting.filter((kind) => kind !== "solo" || !this.blankWaits));
  }

  private apply(update: Update): void {
    if (!this.confirmed || isForAnother(update, this.confirmed.info.game)) return;
    const grid = withChanges(this.confirmed.grid, update.changes);
    const { lives, colour = 0, changes, result } = update;
    // The flags that a win adds are nobody's.
    const owners =
      this.confirmed.owners && withChanges(this.confirmed.owners, claims(changes, colour, result ? "X" : "FX"));
    const clicks = this.confirmed.clicks + Number(update.type === "update" && !update.by);
    this.confirm({
      ...this.clock(update),
      grid,
      clicks,
      lives,
      owners,
      minesLeft: update.mines_left,
      result: update.result,
    });
  }

  /** The quickest reply so far is the best guide to the server's clock, and keeps ours from stepping back. */
  private clock({ status, elapsed_ms }: Timer): Partial<GameState> {
    const known = this.confirmed?.status === "playing" ? this.confirmed.clockZero : Infinity;
    return { status, elapsedMs: elapsed_ms, clockZero: Math.min(known, performance.now() - elapsed_ms) };
  }

  private confirm(fields: Partial<GameState>): void {
    this.confirmed &&= { ...this.confirmed, ...fields };
    this.publish();
  }

  private publish(): void {
    const base = this.confirmed && this.starting ? blank(this.confirmed) : this.confirmed;
    this.state.set(base && !isOver(base.status) ? [...this.predictions].reduce(predicted, base) : base);
  }
}

export const isForAnother = (update: Update, game: string | undefined): boolean => update.game !== game;

function blank(state: GameState): GameState {
  const { width, height, mines } = state.info;
  const [info, grid] = [{ ...state.info, game: "", start: undefined }, coveredGrid(width, height)];
  return { ...state, info, grid, status: "ready", minesLeft: mines, clicks: 0, elapsedMs: 0, result: undefined };
}

function predicted(state: GameState, prediction: Prediction): GameState {
  const { grid } = state;
  if ("opens" in prediction) {
    const cells = prediction.opens.filter((at) => canReveal(symbolAt(grid, at))).map((at) => indexOf(grid, at));
    return { ...state, opening: new Set([...state.opening, ...cells]) };
  }
  const { at, mark } = prediction;
  const symbol = symbolAt(grid, at);
  const minesLeft = state.minesLeft + Number(symbol === "F") - Number(mark === "flag");
  if (!isCovered(symbol) || state.opening.has(indexOf(grid, at))) return state;
  if (state.info.flag_limit && minesLeft < 0) return state;
  return { ...state, minesLeft, grid: withChanges(grid, [[at.x, at.y, SYMBOLS[mark]]]) };
}
