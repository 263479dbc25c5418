import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { serverVersion } from "../../net/session";
import { Board } from "../../shared/board/Board";
import { gridFromRows } from "../../shared/board/grid";
import type { Highlight } from "../../shared/board/sprites";
import { MarksKey } from "../../shared/hints/MarksKey";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { KeyTable } from "./KeysDialog";
import "./manual.css";

const t = strings("manual");

/** Each lesson is a small position, with highlights by cell index. */
const LESSONS = [
  { name: "numbers", rows: ["01110", "01*21", "012*1"], marks: {} },
  { name: "flags", rows: ["00000", "11100", "..100"], marks: { 7: "because", 11: "mine" } },
  { name: "chords", rows: ["001..", "001F.", "001.."], marks: { 7: "because", 3: "safe", 13: "safe" } },
] as const;

const MOUSE = ["left", "right", "both", "middle"] as const;
const TOUCH = ["tap", "hold", "pinch"] as const;

function Gestures({ title, names }: { title: string; names: typeof MOUSE | typeof TOUCH }) {
  return (
    <section class="card">
      <h2>{title}</h2>
      <table class="table">
        <tbody>
          {names.map((name) => (
            <tr key={name}>
              <th scope="row">
                <b>{t(name)}</b>
              </th>
              <td>{t(`${name}Does`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function AboutDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("about")} onClose={onClose}>
      <div class="row">
        <img src="icon.svg" alt="" width="56" height="56" />
        <p>
          <b>Minewire</b>
          <br />
          {t("version", { version: useStore(serverVersion) })}
        </p>
      </div>
      <p>{t("aboutText")}</p>
      <p class="muted">{t("aboutCredit")}</p>
    </Dialog>
  );
}

export function ManualView() {
  const [about, setAbout] = useState(false);
  return (
    <div class="page manual">
      <h1>{t("title")}</h1>
      <p>{t("goal")}</p>
      <div class="columns">
        {LESSONS.map(({ name, rows, marks }) => (
          <section key={name} class="card stack">
            <Board
              grid={gridFromRows(rows)}
              highlights={new Map(Object.entries<Highlight>(marks).map(([index, mark]) => [Number(index), mark]))}
              cellSize={40}
              label={t("example")}
            />
            <h2>{t(name)}</h2>
            <p>{t(`${name}Text`)}</p>
          </section>
        ))}
      </div>
      <div class="columns">
        <div class="stack">
          <Gestures title={t("mouse")} names={MOUSE} />
          <Gestures title={t("touch")} names={TOUCH} />
          <section class="card stack">
            <h2>{t("stuck")}</h2>
            <p>{t("stuckText")}</p>
            <MarksKey />
          </section>
        </div>
        <section class="card">
          <h2>{t("keys")}</h2>
          <KeyTable />
        </section>
      </div>
      <div class="row">
        <a class="button primary" href="#/">
          {t("playNow")}
        </a>
        <Button onClick={() => setAbout(true)}>{t("about")}</Button>
      </div>
      {about && <AboutDialog onClose={() => setAbout(false)} />}
    </div>
  );
}
