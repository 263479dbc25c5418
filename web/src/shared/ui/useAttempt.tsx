import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Requests } from "../../net/protocol";
import { connection } from "../../net/session";
import { errorText } from "../page/notices";

/** Runs one piece of work at a time, and keeps the words for its refusal. */
export function useAttempt() {
  const [stage, setStage] = useState<"idle" | "begun" | "sent">("idle");
  const [error, setError] = useState<string>();
  const cancelled = useRef(false);
  useLayoutEffect(
    () => () => {
      cancelled.current = true;
    },
    [],
  );

  function run(work: () => Promise<unknown>): void {
    if (stage !== "idle") return;
    setStage("begun");
    setError(undefined);
    work()
      .catch((refusal) => setError(errorText(refusal)))
      .finally(() => setStage("idle"));
  }

  /** A line that has just died looks sound, and would deliver later. So a ping goes first, and leaving cancels. */
  async function send<Op extends keyof Requests>(op: Op, fields: Requests[Op]["fields"]) {
    await connection.requestNow("ping", {});
    if (cancelled.current) throw new Error("cancelled");
    setStage("sent");
    return connection.requestNow(op, fields);
  }

  const message = error && (
    <p class="error" role="alert">
      {error}
    </p>
  );
  return { busy: stage !== "idle", sent: stage === "sent", message, run, send };
}
