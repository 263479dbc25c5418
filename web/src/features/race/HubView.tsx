import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { remembered } from "../../lib/storage";
import { useStore } from "../../lib/store";
import type { Race, RaceChoice } from "../../net/protocol";
import { connection } from "../../net/session";
import { navigate } from "../../shared/page/router";
import { BackToRace } from "../../shared/room/BackToRace";
import { raceAddress, readRaceCode } from "../../shared/room/invitation";
import { boundToRace } from "../../shared/room/room";
import { Button, Field, Select } from "../../shared/ui/controls";
import type { ViewProps } from "../../shared/view";
import { PublicEvents } from "./events/PublicEvents";
import { useAction } from "./hooks";
import { PublicRaces } from "./PublicRaces";
import { RulesDialog } from "./RulesDialog";
import { usualSettings } from "./rulesForm";
import { SetAsideOffer } from "./SetAsideOffer";
import "./lobby.css";
import { togetherText } from "./words";

const solo = strings("solo");
const ui = strings("ui");
const t = strings("race");

const LEVELS = ["beginner", "intermediate", "expert"] as const;
const raceLevel = remembered("raceLevel", (stored) => LEVELS.find((level) => level === stored) ?? "beginner");

const enter = ({ race }: Race) => navigate(raceAddress(race));
const create = (settings: RaceChoice) => connection.request("race_create", settings).then(enter);

function Way({ title, help, children }: { title: string; help: string; children: ComponentChildren }) {
  return (
    <section class="card stack race-way">
      <h2>{title}</h2>
      <p class="muted">{help}</p>
      {children}
    </section>
  );
}

function JoinForm() {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const code = readRaceCode(text);
    if (/^[A-Z\d]{1,16}$/.test(code)) navigate(raceAddress(code));
    else setError(t("notACode"));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <Field
        label={t("raceCode")}
        value={text}
        error={error}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onValue={(value) => {
          setText(value);
          setError(undefined);
        }}
      />
      <Button type="submit">{t("join")}</Button>
    </form>
  );
}

/** The ways into a race. */
export function HubView({ game }: ViewProps) {
  const level = useStore(raceLevel);
  const bound = useStore(boundToRace);
  const [customising, setCustomising] = useState(false);
  const act = useAction();
  const levelChoice = (
    <Select
      label={solo("level")}
      value={level}
      options={LEVELS.map((value) => ({ value, label: ui(value) }))}
      onChange={(value) => raceLevel.set(value)}
    />
  );
  return (
    <div class="page">
      <div>
        <h1>{t("race")}</h1>
        <p class="muted">{t("tagline")}</p>
      </div>
      <BackToRace />
      {!bound && <SetAsideOffer game={game} />}
      {!bound && (
        <div class="columns">
          <Way title={t("withFriends")} help={t("withFriendsHelp")}>
            {levelChoice}
            <div class="row">
              <Button primary icon="race" onClick={() => act(() => create({ level }))}>
                {t("create")}
              </Button>
              <Button icon="settings" label={t("raceSettings")} onClick={() => setCustomising(true)} />
              <Button onClick={() => act(() => create({ level, mode: "coop" }))}>{togetherText("playTogether")}</Button>
            </div>
          </Way>
          <Way title={t("quick")} help={t("quickHelp")}>
            {levelChoice}
            <Button onClick={() => act(() => connection.request("race_quick", { level }).then(enter))}>
              {t("findOpponent")}
            </Button>
          </Way>
          <Way title={t("haveCode")} help={t("haveCodeHelp")}>
            <JoinForm />
          </Way>
        </div>
      )}
      <PublicEvents level={level} />
      <PublicRaces />
      {customising && (
        <RulesDialog
          settings={usualSettings(level)}
          action={t("create")}
          onSubmit={create}
          onClose={() => setCustomising(false)}
        />
      )}
    </div>
  );
}
