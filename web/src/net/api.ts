import { useLayoutEffect, useState } from "preact/hooks";
import { RequestError } from "./connection";

const UNREACHABLE = { code: "offline", message: "the server could not be reached" };

/** Calls a route of docs/http-api.md, named from after `api/`. Rejects with a `RequestError`. */
export async function callApi<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await fetch(`api/${path}`, init).catch(() => undefined);
  // A proxy in front of a stopped server answers too, but not in JSON.
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body) return body;
  throw new RequestError(body?.code ? body : UNREACHABLE);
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
