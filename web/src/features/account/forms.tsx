import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Brought } from "../../net/protocol";
import { connection } from "../../net/session";
import { notify, notifyError } from "../../shared/page/notices";
import { Button, Field, Toggle } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { useAttempt } from "../../shared/ui/useAttempt";
import { deviceName, keys } from "./keys";

const t = strings("account");

function fitsAsPassword(text: string): boolean {
  const { length } = [...text];
  return length >= 8 && length <= 128;
}

function signedInText(name: string, { games, left_behind }: Brought = { games: 0, left_behind: 0 }): string {
  const sentences = [
    t("signedInAs", { name }),
    games > 0 && t("brought", { count: games }),
    left_behind > 0 && t("leftBehind", { count: left_behind }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function CredentialsForm({ op }: { op: "sign_up" | "sign_in" }) {
  const [typedName, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const [checked, setChecked] = useState(false);
  const [bring, setBring] = useState(true);
  const [recovering, setRecovering] = useState(false);
  const { busy, message, run, send } = useAttempt();
  const creating = op === "sign_up";
  const username = typedName.trim();
  const [nameFits, passwordFits] = [/^[\w-]{3,24}$/.test(username), fitsAsPassword(password)];

  function submit(event: Event): void {
    event.preventDefault();
    setChecked(true);
    if (!nameFits || !passwordFits) return;
    run(async () => {
      const reply = await send(op, {
        username,
        password,
        device: deviceName(),
        ...(!creating && { bring_games: bring }),
      });
      notify(signedInText(reply.player.name, reply.type === "welcome" ? reply.brought : undefined));
    });
  }
  return (
    <div class="card stack">
      <form class="stack" aria-label={t(op)} noValidate onSubmit={submit}>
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
          help={creating ? t("passwordRule") : undefined}
          error={checked && !passwordFits ? t("passwordRule") : undefined}
          autocomplete={creating ? "new-password" : "current-password"}
        />
        {!creating && <Toggle label={t("bring")} help={t("bringHelp")} value={bring} onChange={setBring} />}
        {message}
        <div class="row">
          <Button type="submit" primary={creating} aria-busy={busy}>
            {t(op)}
          </Button>
        </div>
      </form>
      {!creating && (
        <div class="row">
          <Button quiet onClick={() => setRecovering(true)}>
            {keys("forgot")}
          </Button>
        </div>
      )}
      {recovering && <RecoverDialog username={username} bring={bring} onClose={() => setRecovering(false)} />}
    </div>
  );
}

function CurrentPassword(props: { value: string; onValue(value: string): void }) {
  return <Field label={t("password")} type="password" required autocomplete="current-password" {...props} />;
}

function NewPassword({ checked, ...props }: { value: string; onValue(value: string): void; checked: boolean }) {
  return (
    <Field
      label={t("newPassword")}
      type="password"
      help={t("passwordRule")}
      error={checked && !fitsAsPassword(props.value) ? t("passwordRule") : undefined}
      autocomplete="new-password"
      {...props}
    />
  );
}

/** Once the request has left, there is nothing to cancel. */
function Choices({ action, busy, sent, onClose }: { action: string; busy: boolean; sent: boolean; onClose(): void }) {
  return (
    <div class="row end">
      <Button disabled={sent} onClick={onClose}>
        {t("cancel")}
      </Button>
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
  const { busy, sent, message, run, send } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    setChecked(true);
    if (!fitsAsPassword(next)) return;
    run(async () => {
      await send("change_password", { password, new_password: next });
      notify(t("passwordChanged"));
      onClose();
    });
  }
  return (
    <Dialog title={t("changePassword")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <CurrentPassword value={password} onValue={setPassword} />
        <NewPassword value={next} onValue={setNext} checked={checked} />
        {message}
        <Choices action={t("changePassword")} busy={busy} sent={sent} onClose={onClose} />
      </form>
    </Dialog>
  );
}

function RecoverDialog({ bring, onClose, ...given }: { username: string; bring: boolean; onClose(): void }) {
  const [username, setUsername] = useState(given.username);
  const [code, setCode] = useState("");
  const [password, setPassword] = useState("");
  const [checked, setChecked] = useState(false);
  const { busy, sent, message, run, send } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    setChecked(true);
    if (!fitsAsPassword(password)) return;
    run(async () => {
      await send("recover", { username, recovery_code: code, new_password: password });
      // The code is used up, so a sign-in that fails is for the ordinary form to try again.
      onClose();
      connection
        .request("sign_in", { username, password, bring_games: bring, device: deviceName() })
        .then(({ player, brought }) => notify(signedInText(player.name, brought)), notifyError);
    });
  }
  const typed = { required: true, autocapitalize: "off", spellcheck: false } as const;
  return (
    <Dialog title={keys("forgot")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>{keys("recoverHelp")}</p>
        <Field label={t("username")} value={username} onValue={setUsername} autocomplete="username" {...typed} />
        <Field label={keys("code")} value={code} onValue={setCode} autocomplete="off" {...typed} />
        <NewPassword value={password} onValue={setPassword} checked={checked} />
        {message}
        <Choices action={keys("recover")} busy={busy} sent={sent} onClose={onClose} />
      </form>
    </Dialog>
  );
}

export function NewCodeDialog({ onClose }: { onClose(): void }) {
  const [password, setPassword] = useState("");
  const { busy, sent, message, run, send } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    run(() => send("new_recovery_code", { password }).then(onClose));
  }
  return (
    <Dialog title={keys("newCode")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>{keys("newCodeHelp")}</p>
        <CurrentPassword value={password} onValue={setPassword} />
        {message}
        <Choices action={keys("makeCode")} busy={busy} sent={sent} onClose={onClose} />
      </form>
    </Dialog>
  );
}

export function DeleteDialog({ account, onClose }: { account: boolean; onClose(): void }) {
  const [password, setPassword] = useState("");
  const { busy, sent, message, run, send } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      await send("delete_account", account ? { password } : {});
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
        <Choices action={t("deleteForGood")} busy={busy} sent={sent} onClose={onClose} />
      </form>
    </Dialog>
  );
}
