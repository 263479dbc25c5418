import { Store } from "../lib/store";
import type { ErrorBody, ErrorMessage, Message, Messages, Player, Requests, WelcomeMessage } from "./protocol";

/**
 * `silent`: the socket is open but a reply is overdue. `blocked`: the server answers HTTP, but no socket opens.
 * `replaced`: the player connected elsewhere. `barred`: the server is private, or has banned the player.
 */
export type Link = "connecting" | "online" | "silent" | "offline" | "blocked" | "replaced" | "barred";

type Refusal = Omit<ErrorBody, "code"> & { code: string };

/**
 * The server's refusal, or one of the page's own: `offline` when the reply was lost with the connection, and
 * `not_sent` or `replaced` when the request never left.
 */
export class RequestError extends Error {
  readonly code: string;
  readonly key: string | undefined;
  readonly args: readonly string[];
  readonly retryMs: number | undefined;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.code = refusal.code;
    this.key = refusal.key;
    this.args = refusal.args ?? [];
    this.retryMs = refusal.retry_ms;
  }
}

interface Call {
  readonly request: { op: string; id: number };
  /** Whether it may wait for a connection that is down. */
  readonly patient: boolean;
  sentAt?: number;
  readonly resolve: (reply: never) => void;
  readonly reject: (error: RequestError) => void;
}

const PING_EVERY_MS = 1500;
const WAITS_KEPT = 16;
const SILENT_AFTER_MS = 2000;
const GIVE_UP_AFTER_MS = 5000;
/** Replies come in order, so making a hard board or hashing a password holds up the pongs too. */
const GIVE_UP_ON_WORK_AFTER_MS = 20000;
const QUICK_OPS = ["ping", "flag", "chord", "state", "timer", "trace"];
const RETRY_MS = [0, 250, 500, 1000, 2000, 3000];
const PROBE_MS = 4000;
/** The first may have met a stopped server. The others came just after it had answered. */
const BLOCKED_AFTER_DIALS = 3;
const LOST: Refusal = { code: "offline", message: "the connection was lost" };
const NOT_SENT: Refusal = { code: "not_sent", message: "there is no connection" };
const REPLACED: Refusal = { code: "replaced", message: "the player has connected elsewhere" };

/** One player's WebSocket: says hello, matches replies to requests, notices silence, and comes back by itself. */
export class Connection {
  readonly link = new Store<Link>("connecting");
  readonly roundTripMs = new Store<number | undefined>(undefined);
  readonly player = new Store<Player | undefined>(undefined);
  /** Why the link was last `barred`. */
  readonly barredBy = new Store<RequestError | undefined>(undefined);

  private socket: WebSocket | undefined;
  private welcomed = false;
  private movedTo: string | undefined;
  private unsent: Call[] = [];
  private readonly unanswered = new Map<number, Call>();
  private readonly listeners = new Map<string, Set<(message: never) => void>>();
  private nextId = 1;
  private failures = 0;
  /** How many sockets in a row have not opened, the present one included. */
  private unopened = 0;
  /** The token of the last welcome. */
  private playingAs: string | undefined;
  /** When the oldest wait for the server began, if there is one. */
  private waitingSince: number | undefined;
  private waits: number[] = [];
  private pingedAt = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly home: string,
    private readonly token: Store<string | undefined>,
    private readonly invite: () => string | undefined = () => undefined,
  ) {
    // Tabs share the token, so another may sign in or out.
    token.watch((now) => {
      if (this.playingAs === undefined || now === this.playingAs) return;
      this.forgetPlayer();
      this.yield();
    });
  }

  /** Starts afresh with the current token. */
  connect(url = this.home): void {
    this.hangUp();
    if (this.link.value !== "offline" && this.link.value !== "blocked") this.link.set("connecting");
    const socket = new WebSocket(url);
    this.unopened++;
    socket.onopen = () => {
      this.unopened = 0;
      this.hello();
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.waitingSince = performance.now();
  }

  /** Sends at once, or after the next welcome. Rejects with a `RequestError`. */
  request<Op extends keyof Requests>(op: Op, fields: Requests[Op]["fields"]): Promise<Requests[Op]["reply"]> {
    return this.call(op, fields, true);
  }

  /** Sends at once or never, for what must not happen after the player has stopped waiting for it. */
  requestNow<Op extends keyof Requests>(op: Op, fields: Requests[Op]["fields"]): Promise<Requests[Op]["reply"]> {
    return this.call(op, fields, false);
  }

  /** Takes the token off this device at once, has the server revoke it if it can, and goes on as a new guest. */
  async signOut(): Promise<void> {
    const revoked = this.requestNow("sign_out", {});
    this.dropToken();
    await revoked.catch(() => this.connect());
  }

  /** Hears every message of a type, whether event or reply, before its requester does. Returns how to stop. */
  on<Type extends keyof Messages>(type: Type, listener: (message: Messages[Type]) => void): () => void {
    const listeners = this.listeners.get(type) ?? new Set();
    this.listeners.set(type, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** To be called a few times a second: pings, and judges how long the server has been quiet. */
  tick(): void {
    if (!this.socket) return;
    const now = performance.now();
    if (this.waitingSince === undefined) {
      if (now - this.pingedAt >= PING_EVERY_MS) this.ping();
      return;
    }
    const working = [...this.unanswered.values()].some((call) => !QUICK_OPS.includes(call.request.op));
    const waited = now - this.waitingSince;
    if (waited > (working ? GIVE_UP_ON_WORK_AFTER_MS : GIVE_UP_AFTER_MS)) this.retry();
    else if (waited > SILENT_AFTER_MS && this.welcomed) this.link.set("silent");
  }

  private call<Reply>(op: string, fields: object, patient: boolean): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const call = { request: { ...fields, op, id: this.nextId++ }, patient, resolve, reject };
      if (this.link.value === "replaced") reject(new RequestError(REPLACED));
      else if (!patient && this.link.value !== "online") reject(new RequestError(NOT_SENT));
      else if (this.welcomed && !this.movedTo) this.send(call);
      else this.unsent.push(call);
    });
  }

  /** The quickest of the latest replies. Unlike one ping, it is not thrown by a moment when the page was busy. */
  quickestTripMs(): number {
    return this.waits.length > 0 ? Math.min(...this.waits) : 0;
  }

  private ping(): void {
    const sentAt = performance.now();
    this.pingedAt = sentAt;
    this.request("ping", {}).then(
      () => {
        // Not at the welcome: nodes that send a request back and forth must meet a growing delay.
        if (this.welcomed && !this.movedTo) this.failures = 0;
        this.roundTripMs.set(Math.round(performance.now() - sentAt));
      },
      () => this.roundTripMs.set(undefined),
    );
  }

  private hello(): void {
    this.socket?.send(JSON.stringify({ op: "hello", protocol: 1, token: this.token.value, invite: this.invite() }));
  }

  private send(call: Call): void {
    this.unanswered.set(call.request.id, call);
    call.sentAt = performance.now();
    this.waitingSince ??= performance.now();
    this.socket?.send(JSON.stringify(call.request));
  }

  private receive(message: Message): void {
    const call = this.unanswered.get(message.id ?? 0);
    this.unanswered.delete(message.id ?? 0);
    if (call?.sentAt) this.waits = [performance.now() - call.sentAt, ...this.waits].slice(0, WAITS_KEPT);
    this.waitingSince = this.unanswered.size > 0 ? performance.now() : undefined;
    if (this.link.value === "silent") this.link.set("online");
    // The end of a race that the player has moved on from must not replace the game on show.
    if (message.type === "game" && message.current === false) return;

    if (message.type === "error") this.refused(message, call);
    else if (message.type === "welcome") this.welcome(message);
    else if (message.type === "player" || message.type === "amended") this.player.set(message.player);
    else if (message.type === "replaced") this.yield();
    else if (message.type === "signed_out") this.signedOut();
    for (const listener of [...(this.listeners.get(message.type) ?? [])]) listener(message as never);
    if (message.type !== "error") call?.resolve(message as never);

    // Whatever is on its way to the old node gets its answer there first, so nothing is done twice.
    if (this.movedTo && this.unanswered.size === 0) this.retry(this.movedTo);
  }

  private welcome({ token, player }: WelcomeMessage): void {
    this.playingAs = token;
    this.token.set(token);
    this.player.set(player);
    this.welcomed = true;
    for (const call of this.unsent.splice(0).sort((a, b) => a.request.id - b.request.id)) this.send(call);
    this.link.set("online");
    this.ping();
  }

  private refused(refusal: ErrorMessage, call: Call | undefined): void {
    if (refusal.code === "moved" && refusal.url) {
      this.movedTo = socketUrl(refusal.url, this.home);
      if (call) this.unsent.push(call);
    } else if (this.welcomed) {
      call?.reject(new RequestError(refusal));
    } else if (refusal.code === "bad_token") {
      this.dropToken();
      this.waitingSince = performance.now();
      this.hello();
    } else if (refusal.code === "invite_required" || refusal.code === "banned") {
      this.hangUp();
      this.dropUnsent(refusal);
      this.barredBy.set(new RequestError(refusal));
      this.link.set("barred");
    } else {
      this.retry(this.home, refusal.retry_ms);
    }
  }

  private signedOut(): void {
    this.dropToken();
    this.connect();
  }

  private dropToken(): void {
    this.forgetPlayer();
    this.token.set(undefined);
  }

  /** What was asked for one player must not be done for the next. */
  private forgetPlayer(): void {
    if (this.playingAs !== undefined) this.dropUnsent(NOT_SENT);
    this.playingAs = undefined;
    this.player.set(undefined);
  }

  private dropUnsent(why: Refusal, keep = (_call: Call) => false): void {
    for (const call of this.unsent.splice(0)) {
      if (keep(call)) this.unsent.push(call);
      else call.reject(new RequestError(why));
    }
  }

  /** Nothing waits for the return, by when the other connection may have another game under way. */
  private yield(): void {
    this.hangUp();
    this.dropUnsent(REPLACED);
    this.link.set("replaced");
  }

  private retry(url = this.home, atLeastMs = 0): void {
    if (this.movedTo === url) {
      this.link.set("connecting");
    } else {
      this.link.set(this.unopened >= BLOCKED_AFTER_DIALS ? "blocked" : "offline");
      this.dropUnsent(NOT_SENT, (call) => call.patient);
    }
    this.hangUp();
    // The jitter keeps a restarted server's players from all coming back in one instant.
    const backoff = (RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0) * (0.5 + Math.random() / 2);
    const again = () => (this.unopened > 0 ? this.probe() : this.connect(url));
    this.retryTimer = setTimeout(again, Math.max(backoff, atLeastMs));
  }

  /** Firefox holds a socket back longer for each that has failed, up to a minute, so an outage is watched by HTTP. */
  private async probe(): Promise<void> {
    const timer = this.retryTimer;
    const options: RequestInit = { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) };
    const answer = await fetch(this.home.replace(/^ws/, "http"), options).catch(() => undefined);
    if (this.retryTimer !== timer) return;
    // A proxy in front of a stopped server answers too, with a status of 500 or more.
    if (answer && answer.status < 500) return this.connect();
    this.unopened = 1;
    this.retry();
  }

  /** Unanswered requests fail rather than go again: a repeated chord could open what the first did not. */
  private hangUp(): void {
    clearTimeout(this.retryTimer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.movedTo = this.retryTimer = undefined;
    this.welcomed = false;
    for (const call of this.unanswered.values()) call.reject(new RequestError(LOST));
    this.unanswered.clear();
  }
}

/** The WebSocket that an address names: itself, or `ws` beside a page. */
export function socketUrl(address: string, base?: string): string {
  const url = new URL(address, base);
  const socket = url.protocol.startsWith("ws") || url.pathname.endsWith("/ws") ? url : new URL("ws", url);
  return socket.href.replace(/^http/, "ws");
}
