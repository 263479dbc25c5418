import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useWindowEvent } from "../../lib/hooks";
import { notify } from "../../shared/page/notices";
import { address } from "../../shared/page/router";
import { Icon } from "../../shared/ui/Icon";
import { openFile, openText } from "./opening";
import "./files.css";

const t = strings("files");

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

/** Opens a file that is dropped anywhere on the page, and whatever is pasted into a view that takes files. */
export function DropZone() {
  // Entering a child comes before leaving its parent, so the drag is over the page while this is above 0.
  const [depth, setDepth] = useState(0);
  useWindowEvent("dragenter", (event) => carriesFiles(event) && setDepth((old) => old + 1));
  useWindowEvent("dragleave", () => setDepth((old) => Math.max(0, old - 1)));
  useWindowEvent("dragover", (event) => carriesFiles(event) && event.preventDefault());
  // No pointer event comes during a drag, so this mends a count that a vanished element left too high.
  useWindowEvent("pointermove", () => setDepth(0));
  useWindowEvent("drop", (event) => {
    setDepth(0);
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    if (others.length > 0) notify(t("onlyFirst"));
    openFile(file, file.name);
  });
  useWindowEvent("paste", ({ clipboardData, target }) => {
    if (!/^\/(open|analysis)\b/.test(address.value) || (target as Element).closest("input, textarea")) return;
    const [file, text] = [clipboardData?.files[0], clipboardData?.getData("text")];
    if (file) openFile(file, file.name);
    else if (text) openText(text);
  });
  return depth === 0 ? null : (
    <div class="drop-veil">
      <p class="card">
        <Icon name="file" />
        {t("dropNow")}
      </p>
    </div>
  );
}
