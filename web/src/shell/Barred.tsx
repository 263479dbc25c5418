import { useState } from "preact/hooks";
import { strings } from "../i18n/i18n";
import type { RequestError } from "../net/connection";
import { connection } from "../net/session";
import { inviteIn, offeredInvite } from "../net/site";
import { errorText } from "../shared/page/notices";
import { Button, Field } from "../shared/ui/controls";

const account = strings("account");
const t = strings("site");

function InviteForm({ refusal }: { refusal: RequestError }) {
  const [typed, setTyped] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    offeredInvite.set(inviteIn(typed) ?? typed);
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <h1>{t("private")}</h1>
      <p>{t("privateHelp")}</p>
      <Field
        label={t("code")}
        value={typed}
        onValue={setTyped}
        error={refusal.key && errorText(refusal)}
        required
        autofocus
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <div class="row">
        <Button type="submit" primary>
          {t("enter")}
        </Button>
      </div>
    </form>
  );
}

/** Signing out is for a computer that several people use. */
function Banned() {
  return (
    <div class="card stack">
      <h1>{t("banned")}</h1>
      <p role="alert">{t("bannedHelp")}</p>
      <div class="row">
        <Button onClick={() => connection.signOut()}>{account("signOut")}</Button>
      </div>
    </div>
  );
}

/** Stands in for every view while the server will not have this player. */
export function Barred({ refusal }: { refusal: RequestError }) {
  return <div class="page barred">{refusal.code === "banned" ? <Banned /> : <InviteForm refusal={refusal} />}</div>;
}
