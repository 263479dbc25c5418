import { Store } from "../lib/store";
import type { ErrorBody, ErrorMessage, Message, Messages, Requests, WelcomeMessage } from "./protocol";

/** `silent`: the socket is open but a reply is overdue. `replaced`: the player connected elsewhere. */
export type Link = "connecting" | "online" | "silent" | "offline" | "replaced";

type Refusal = Omit<ErrorBody, "code"> & { code: string };

/** The server's refusal, or the code `offline` when the reply was lost with the connection. */
export class RequestError extends Error {
  readonly code: string;
  readonly retryMs: number | undefined;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.code = refusal.code;
    this.retryMs = refusal.retry_ms;
  }
}

interface Call {
  readonly request: { op: string; id: number };
  readonly resolve: (reply: never) => void;
  readonly reject: (error: RequestError) => void;
}

const PING_EVERY_MS = 1500;
const SILENT_AFTER_MS = 2000;
const GIVE_UP_AFTER_MS = 5000;
/** Replies come in order, so making a hard board or hashing a password holds up the pongs too. */
const GIVE_UP_ON_WORK_AFTER_MS = 20000;
const QUICK_OPS = ["ping", "flag", "chord", "state", "timer"];
const RETRY_MS = [0, 250, 500, 1000, 2000, 3000];
const LOST: Refusal = { code: "offline", message: "the connection was lost" };

/** One player's WebSocket: says hello, matches replies to requests, notices silence, and comes back by itself. */
export class Connection {
  readonly link = new Store<Link>("connecting");
  readonly roundTripMs = new Store<number | undefined>(undefined);

  private socket: WebSocket | undefined;
  private welcomed = false;
  private movedTo: string | undefined;
  private unsent: Call[] = [];
  private readonly unanswered = new Map<number, Call>();
  private readonly listeners = new Map<string, Set<(message: never) => void>>();
  private nextId = 1;
  private failures = 0;
  /** When the oldest wait for the server began, if there is one. */
  private waitingSince: number | undefined;
  private pingedAt = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly home: string,
    private readonly token: Store<string | undefined>,
  ) {}

  /** Starts afresh with the current token. */
  connect(url = this.home): void {
    this.hangUp();
    if (this.link.value !== "offline") this.link.set("connecting");
    const socket = new WebSocket(url);
    socket.onopen = () => this.hello();
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.waitingSince = performance.now();
  }

  /** Sends at once, or after the next welcome. Rejects with a `RequestError`. */
  request<Op extends keyof Requests>(op: Op, fields: Requests[Op]["fields"]): Promise<Requests[Op]["reply"]> {
    return new Promise((resolve, reject) => {
      const call = { request: { ...fields, op, id: this.nextId++ }, resolve, reject };
      if (this.welcomed && !this.movedTo) this.send(call);
      else if (this.link.value === "replaced") reject(new RequestError(LOST));
      else this.unsent.push(call);
    });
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
    this.socket?.send(JSON.stringify({ op: "hello", protocol: 1, token: this.token.value }));
  }

  private send(call: Call): void {
    this.unanswered.set(call.request.id, call);
    this.waitingSince ??= performance.now();
    this.socket?.send(JSON.stringify(call.request));
  }

  private receive(message: Message): void {
    const call = this.unanswered.get(message.id ?? 0);
    this.unanswered.delete(message.id ?? 0);
    this.waitingSince = this.unanswered.size > 0 ? performance.now() : undefined;
    if (this.link.value === "silent") this.link.set("online");
    // The end of a race that the player has moved on from must not replace the game on show.
    if (message.type === "game" && message.current === false) return;

    if (message.type === "error") this.refused(message, call);
    else if (message.type === "welcome") this.welcome(message);
    else if (message.type === "replaced") this.yield();
    for (const listener of [...(this.listeners.get(message.type) ?? [])]) listener(message as never);
    if (message.type !== "error") call?.resolve(message as never);

    // Whatever is on its way to the old node gets its answer there first, so nothing is done twice.
    if (this.movedTo && this.unanswered.size === 0) this.retry(this.movedTo);
  }

  private welcome({ token }: WelcomeMessage): void {
    if (token) this.token.set(token);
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
      this.token.set(undefined);
      this.waitingSince = performance.now();
      this.hello();
    } else {
      this.retry(this.home, refusal.retry_ms);
    }
  }

  /** Nothing waits for the return, by when the other connection may have another game under way. */
  private yield(): void {
    this.hangUp();
    for (const call of this.unsent.splice(0)) call.reject(new RequestError(LOST));
    this.link.set("replaced");
  }

  private retry(url = this.home, atLeastMs = 0): void {
    this.link.set(this.movedTo === url ? "connecting" : "offline");
    this.hangUp();
    // The jitter keeps a restarted server's players from all coming back in one instant.
    const backoff = (RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0) * (0.5 + Math.random() / 2);
    this.retryTimer = setTimeout(() => this.connect(url), Math.max(backoff, atLeastMs));
  }

  /** Unanswered requests fail rather than go again: a repeated chord could open what the first did not. */
  private hangUp(): void {
    clearTimeout(this.retryTimer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.movedTo = undefined;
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
