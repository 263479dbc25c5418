import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../lib/store";
import { useAnswer } from "../../net/api";
import type { SignedInDevice } from "../../net/protocol";
import { connection } from "../../net/session";
import { notify } from "../../shared/page/notices";
import { formatMoment, joined } from "../../shared/records/labels";
import { CopyField } from "../../shared/ui/CopyField";
import { Button } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import { useAttempt } from "../../shared/ui/useAttempt";
import { NewCodeDialog } from "./forms";
import { freshCode, keys as t } from "./keys";

export function FreshCode() {
  const code = useStore(freshCode);
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => ref.current?.scrollIntoView({ block: "nearest" }), [code]);
  if (!code) return null;
  return (
    <section class="card stack" ref={ref}>
      <h2>{t("yourCode")}</h2>
      <p role="status">{t("saveCode")}</p>
      <CopyField label={t("code")} text={code} />
      <div class="row">
        <Button onClick={() => freshCode.set(undefined)}>{t("saved")}</Button>
      </div>
    </section>
  );
}

function Recovery({ has }: { has: boolean }) {
  const [making, setMaking] = useState(false);
  return (
    <section class="card stack">
      <h2>{t("recovery")}</h2>
      <p>{t(has ? "hasCode" : "hasNoCode")}</p>
      <div class="row">
        <Button primary={!has} onClick={() => setMaking(true)}>
          {t("newCode")}
        </Button>
      </div>
      {making && <NewCodeDialog onClose={() => setMaking(false)} />}
    </section>
  );
}

function Devices({ given }: { given: SignedInDevice[] }) {
  const [devices, setDevices] = useState(given);
  const { busy, message, run, send } = useAttempt();
  const heading = useRef<HTMLHeadingElement>(null);
  function end(sign_in?: string): void {
    run(async () => {
      setDevices((await send("end_sign_in", { sign_in })).sign_ins);
      notify(t("ended"));
      heading.current?.focus();
    });
  }
  return (
    <section class="card stack">
      <h2 ref={heading} tabIndex={-1}>
        {t("signIns")}
      </h2>
      {devices.map(({ sign_in, device = t("unknownDevice"), signed_in_at, current }) => (
        <div class="setting" key={sign_in}>
          <span>
            <bdi>{device}</bdi>
            <small class="muted">
              {joined(current && t("thisDevice"), signed_in_at !== undefined && formatMoment(signed_in_at))}
            </small>
          </span>
          {!current && (
            <Button aria-label={t("endOn", { device })} onClick={() => end(sign_in)}>
              {t("end")}
            </Button>
          )}
        </div>
      ))}
      {message}
      {devices.length > 2 && (
        <div class="row">
          <Button aria-busy={busy} onClick={() => end()}>
            {t("endAll")}
          </Button>
        </div>
      )}
    </section>
  );
}

/** Where an account is signed in, and whether it has a recovery code. */
export function SignIns() {
  // A new password comes with a new code, and ends the other sign-ins.
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => freshCode.watch((code) => code && setChanges((count) => count + 1)), []);
  const answer = useAnswer(`${changes}`, () => connection.request("sign_ins", {}));
  return (
    <Loaded answer={answer}>
      {({ sign_ins, has_recovery_code }) => (
        <div class="columns">
          <Devices given={sign_ins} />
          <Recovery has={has_recovery_code} />
        </div>
      )}
    </Loaded>
  );
}
