import { useEffect, useState } from "preact/hooks";
import { callApi } from "../../net/api";
import type { RequestError } from "../../net/connection";

const REFRESH_MS = 4000;

interface Polled<T> {
  /** The last answer, which a failure leaves in place, and the `performance.now()` at which it came. */
  value?: T & { heardAt: number };
  error?: RequestError;
}

/** What a route of the API answers, kept fresh for as long as it can be seen and may change. */
export function usePolled<T>(path: string | undefined, isFinal?: (value: T) => boolean): Polled<T> {
  const [polled, setPolled] = useState<Polled<T>>({});
  useEffect(() => {
    if (path === undefined) return setPolled({});
    let wanted = true;
    function answered(value: T): void {
      if (isFinal?.(value)) clearInterval(timer);
      if (wanted) setPolled({ value: { ...value, heardAt: performance.now() } });
    }
    function failed(error: RequestError): void {
      if (error.code === "not_found") clearInterval(timer);
      if (wanted) setPolled(({ value }) => ({ value, error }));
    }
    const refresh = () => callApi<T>(path, { signal: AbortSignal.timeout(REFRESH_MS) }).then(answered, failed);
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    refresh();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path]);
  return polled;
}
