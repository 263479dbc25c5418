import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { RequestError } from "../../net/connection";
import { connection } from "../../net/session";
import { errorText, notify } from "../../shared/page/notices";
import { Button, Field } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";

const t = strings("account");

/** Runs one request at a time, and keeps the words for its refusal. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  function run(work: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    work()
      .catch((refusal: RequestError) => {
        const key = `error_${refusal.code}`;
        setError(t.has(key) ? t(key) : errorText(refusal));
      })
      .finally(() => setBusy(false));
  }
  const message = error && (
    <p class="error" role="alert">
      {error}
    </p>
  );
  return { busy, message, run };
}

function fitsAsPassword(text: string): boolean {
  const { length } = [...text];
  return length >= 8 && length <= 128;
}

export function CredentialsForm({ op }: { op: "sign_up" | "sign_in" }) {
  const [typedName, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const [checked, setChecked] = useState(false);
  const { busy, message, run } = useAttempt();
  const creating = op === "sign_up";
  const username = typedName.trim();
  const [nameFits, passwordFits] = [/^[\w-]{3,24}$/.test(username), fitsAsPassword(password)];

  function submit(event: Event): void {
    event.preventDefault();
    setChecked(true);
    if (!nameFits || !passwordFits) return;
    run(async () => {
      const { player } = await connection.request(op, { username, password });
      notify(t("signedInAs", { name: player.name }));
    });
  }
  return (
    <form class="card stack" aria-label={t(op)} noValidate onSubmit={submit}>
      <h2>{t(op)}</h2>
      <p>{t(`${op}_help`)}</p>
      <Field
        label={t("username")}
        value={typedName}
        onValue={setUsername}
        help={creating ? t("usernameRule") : undefined}
        error={checked && !nameFits ? t("usernameRule") : undefined}
        autocomplete="username"
        autocapitalize="off"
        spellcheck={false}
      />
      <Field
        label={t("password")}
        type="password"
        value={password}
        onValue={setPassword}
        help={creating ? `${t("passwordRule")} ${t("noRecovery")}` : undefined}
        error={checked && !passwordFits ? t("passwordRule") : undefined}
        autocomplete={creating ? "new-password" : "current-password"}
      />
      {message}
      <div class="row">
        <Button type="submit" primary={creating} aria-busy={busy}>
          {t(op)}
        </Button>
      </div>
    </form>
  );
}

function CurrentPassword(props: { value: string; onValue(value: string): void }) {
  return <Field label={t("password")} type="password" required autocomplete="current-password" {...props} />;
}

function Choices({ action, busy, onClose }: { action: string; busy: boolean; onClose(): void }) {
  return (
    <div class="row end">
      <Button onClick={onClose}>{t("cancel")}</Button>
      <Button type="submit" primary aria-busy={busy}>
        {action}
      </Button>
    </div>
  );
}

export function PasswordDialog({ onClose }: { onClose(): void }) {
  const [password, setPassword] = useState("");
  const [next, setNext] = useState("");
  const [checked, setChecked] = useState(false);
  const { busy, message, run } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    setChecked(true);
    if (!fitsAsPassword(next)) return;
    run(async () => {
      await connection.request("change_password", { password, new_password: next });
      notify(t("passwordChanged"));
      onClose();
    });
  }
  return (
    <Dialog title={t("changePassword")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <CurrentPassword value={password} onValue={setPassword} />
        <Field
          label={t("newPassword")}
          type="password"
          value={next}
          onValue={setNext}
          help={t("passwordRule")}
          error={checked && !fitsAsPassword(next) ? t("passwordRule") : undefined}
          autocomplete="new-password"
        />
        {message}
        <Choices action={t("changePassword")} busy={busy} onClose={onClose} />
      </form>
    </Dialog>
  );
}

export function DeleteDialog({ account, onClose }: { account: boolean; onClose(): void }) {
  const [password, setPassword] = useState("");
  const { busy, message, run } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      await connection.request("delete_account", account ? { password } : {});
      notify(t("deleted"));
      onClose();
    });
  }
  return (
    <Dialog title={t("deleteTitle")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>{t("deleteHelp")}</p>
        {account && <CurrentPassword value={password} onValue={setPassword} />}
        {message}
        <Choices action={t("deleteForGood")} busy={busy} onClose={onClose} />
      </form>
    </Dialog>
  );
}
