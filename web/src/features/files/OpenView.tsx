import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { Grid } from "../../shared/board/grid";
import { analysisAddress } from "../../shared/board/position";
import { navigate } from "../../shared/page/router";
import { RecordsPage } from "../../shared/records/RecordsPage";
import { Button, Field } from "../../shared/ui/controls";
import { Icon } from "../../shared/ui/Icon";
import { attempt, openFile, openText } from "./opening";

const analysis = strings("analysis");
const records = strings("records");
const t = strings("files");

const EXAMPLE = "04 03 00 02 03 00 03 02\n\n4x3x2\n001H\n002H\n001F";

function TotalForm({ grid }: { grid: Grid }) {
  const [text, setText] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    navigate(analysisAddress({ grid, mines: Number(text) }));
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <Field
        label={analysis("mines")}
        type="number"
        required
        min={1}
        max={grid.cells.length}
        value={text}
        onValue={setText}
      />
      <div class="row">
        <Button primary type="submit">
          {t("analyse")}
        </Button>
      </div>
    </form>
  );
}

export function OpenView() {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const current = useStore(attempt);
  // Leaving gives up on a file that is still being read, and forgets a failure.
  useLayoutEffect(() => () => attempt.set(undefined), []);

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) openFile(file, file.name);
    // Or the same file, once mended, could not be picked again.
    input.value = "";
  }
  function submit(event: Event): void {
    event.preventDefault();
    openText(text);
  }
  return (
    <RecordsPage title={records("openFile")}>
      {current && (
        <p class={current.failure ? "card file-status failed" : "card file-status"} role="alert">
          <bdi>{current.name}</bdi> {current.failure ? t("failed", { reason: current.failure }) : t("reading")}
        </p>
      )}
      {current?.untotalled && <TotalForm grid={current.untotalled} />}
      <div class="columns">
        <section class="card stack file-picker">
          <Icon name="file" />
          <p>{t("dropHelp")}</p>
          <Button primary onClick={() => picker.current?.click()}>
            {t("choose")}
          </Button>
          <input ref={picker} type="file" hidden onChange={pick} />
          <p class="muted">{t("formats")}</p>
        </section>
        <form class="card stack" onSubmit={submit}>
          <label class="text-field">
            {t("pasteHelp")}
            <textarea
              class="input paste-box"
              required
              spellcheck={false}
              placeholder={EXAMPLE}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <div class="row end">
            <Button type="submit">{t("openText")}</Button>
          </div>
        </form>
      </div>
      <p class="muted">{t("notStored")}</p>
    </RecordsPage>
  );
}
