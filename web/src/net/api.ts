import { useLayoutEffect, useState } from "preact/hooks";
import { sleep } from "../lib/util";
import { RequestError } from "./connection";
import { connection, token } from "./session";
import { site } from "./site";

const UNREACHABLE = { code: "offline", message: "the server could not be reached" };

/** Only a private server is sent the token: on any other, the header may be a proxy's, for its own password. */
function send(path: string, init?: RequestInit): Promise<Response | undefined> {
  const headers = new Headers(init?.headers);
  if (site.value.invite && token.value) headers.set("Authorization", `Bearer ${token.value}`);
  return fetch(`api/${path}`, { ...init, headers }).catch(() => undefined);
}

/** Calls a route of docs/http-api.md, named from after `api/`. Rejects with a `RequestError`. */
export async function fetchApi(path: string, init?: RequestInit): Promise<Response> {
  let response = await send(path, init);
  // One who has just followed an invite link has no token until their welcome, which a ping waits for.
  if (response?.status === 401) response = await connection.request("ping", {}).then(() => send(path, init));
  if (response?.ok) return response;
  // A proxy in front of a stopped server answers too, but not in JSON.
  const body = await response?.json().catch(() => undefined);
  throw new RequestError(body?.code ? body : UNREACHABLE);
}

/** The same, for an answer in JSON. */
export async function callApi<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await fetchApi(path, init);
  return response.json().catch(() => Promise.reject(new RequestError(UNREACHABLE)));
}

/** Waits out the server's limits, for a job that takes more calls than it allows in one burst. */
export async function patiently<T>(call: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof RequestError) || !["rate_limited", "busy"].includes(error.code)) throw error;
      await sleep(error.retryMs ?? 1000);
    }
  }
}

/** With neither `value` nor `error`, the answer is on its way. */
export interface Answer<T> {
  value?: T;
  error?: RequestError;
  retry(): void;
}

/** What `load` gives, loaded again whenever `key` changes. An answer to an earlier key is never shown. */
export function useAnswer<T>(key: string, load: (signal: AbortSignal) => Promise<T>): Answer<T> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ asked: string; value?: T; error?: RequestError }>();
  const asked = `${attempt} ${key}`;
  useLayoutEffect(() => {
    const stop = new AbortController();
    load(stop.signal).then(
      (value) => stop.signal.aborted || setOutcome({ asked, value }),
      (error) => stop.signal.aborted || setOutcome({ asked, error }),
    );
    return () => stop.abort();
  }, [asked]);
  return { ...(outcome?.asked === asked && outcome), retry: () => setAttempt(attempt + 1) };
}

export const useApi = <T>(path: string): Answer<T> => useAnswer(path, (signal) => callApi<T>(path, { signal }));
