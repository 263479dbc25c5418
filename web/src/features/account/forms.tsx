import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Brought } from "../../net/protocol";
import { notify } from "../../shared/page/notices";
import { Button, Field, Toggle } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { useAttempt } from "../../shared/ui/useAttempt";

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
  const { busy, message, run, send } = useAttempt();
  const creating = op === "sign_up";
  const username = typedName.trim();
  const [nameFits, passwordFits] = [/^[\w-]{3,24}$/.test(username), fitsAsPassword(password)];

  function submit(event: Event): void {
    event.preventDefault();
    setChecked(true);
    if (!nameFits || !passwordFits) return;
    run(async () => {
      const reply = await send(op, { username, password, ...(!creating && { bring_games: bring }) });
      notify(signedInText(reply.player.name, reply.type === "welcome" ? reply.brought : undefined));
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
      {!creating && <Toggle label={t("bring")} help={t("bringHelp")} value={bring} onChange={setBring} />}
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
        <Choices action={t("changePassword")} busy={busy} sent={sent} onClose={onClose} />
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
