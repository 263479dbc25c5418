import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { Player } from "../../net/protocol";
import { connection, player, token } from "../../net/session";
import { site } from "../../net/site";
import { notify } from "../../shared/page/notices";
import { linkTo } from "../../shared/page/router";
import { RecordsPage } from "../../shared/records/RecordsPage";
import { ask } from "../../shared/ui/ask";
import { CopyField } from "../../shared/ui/CopyField";
import { Button } from "../../shared/ui/controls";
import { NameField } from "../../shared/ui/NameField";
import { PlayerName } from "../../shared/ui/PlayerName";
import { useAttempt } from "../../shared/ui/useAttempt";
import { CredentialsForm, DeleteDialog, PasswordDialog } from "./forms";
import { keys } from "./keys";
import { exportOwnData } from "./ownData";
import { FreshCode, SignIns } from "./SignIns";

const records = strings("records");
const ui = strings("ui");
const t = strings("account");

function signOut(): void {
  connection.signOut();
  notify(t("signedOut"));
}

/** The token may be a guest's, which nothing can bring back. */
async function signOutUnknown(): Promise<void> {
  if (await ask({ title: t("signOut"), text: t("signOutUnknown"), action: t("signOut") })) signOut();
}

function Keys() {
  const [changing, setChanging] = useState(false);
  return (
    <div class="row">
      <Button onClick={signOut}>{t("signOut")}</Button>
      <Button onClick={() => setChanging(true)}>{t("changePassword")}</Button>
      {changing && <PasswordDialog onClose={() => setChanging(false)} />}
    </div>
  );
}

function OwnData({ account }: Player) {
  const [deleting, setDeleting] = useState(false);
  const [heldBack, setHeldBack] = useState(false);
  const { busy, message, run } = useAttempt();
  return (
    <section class="card stack">
      <h2>{t("data")}</h2>
      <p>{t("dataHelp")}</p>
      {message}
      {heldBack && <p role="status">{t("heldBack")}</p>}
      <div class="row">
        <Button icon="download" aria-busy={busy} onClick={() => run(() => exportOwnData().then(setHeldBack))}>
          {t(busy ? "exporting" : "export")}
        </Button>
        <Button onClick={() => setDeleting(true)}>{t(account ? "deleteAccount" : "deleteGuest")}</Button>
      </div>
      {deleting && <DeleteDialog account={account} onClose={() => setDeleting(false)} />}
    </section>
  );
}

function Invitation() {
  if (!useStore(site).invite) return null;
  return (
    <section class="card stack">
      <h2>{keys("invite")}</h2>
      <p>{keys("inviteHelp")}</p>
      <CopyField label={keys("inviteLink")} text={linkTo("/")} />
    </section>
  );
}

function Account({ me }: { me: Player }) {
  const ref = useRef<HTMLDivElement>(null);
  // The button that made the player someone else is gone, and the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) ref.current?.closest("main")?.focus();
  }, []);
  return (
    <>
      <FreshCode />
      <div class="columns" ref={ref}>
        <section class="card stack">
          <h2>
            <PlayerName player={me} linked />
          </h2>
          <p>{t(me.account ? "asAccount" : "asGuest")}</p>
          {me.account ? <Keys /> : <NameField />}
        </section>
        <OwnData {...me} />
      </div>
      {me.account && <SignIns />}
      <Invitation />
      {!me.account && (
        <div class="columns">
          <CredentialsForm op="sign_up" />
          <CredentialsForm op="sign_in" />
        </div>
      )}
    </>
  );
}

/** Without a welcome nobody knows whose the token is, but it can still be taken off the device. */
function Unknown() {
  const [link, held] = [useStore(connection.link), useStore(token)];
  if (link === "connecting" || link === "online") return <p class="placeholder waiting">{ui("loading")}</p>;
  return (
    <div class="placeholder">
      <p>{t("nobody")}</p>
      {held && <Button onClick={signOutUnknown}>{t("signOut")}</Button>}
    </div>
  );
}

export function AccountView() {
  const me = useStore(player);
  return (
    <RecordsPage title={records("account")}>
      {me ? <Account key={`${me.id} ${me.account}`} me={me} /> : <Unknown />}
    </RecordsPage>
  );
}
