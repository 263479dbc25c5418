import type { ComponentChildren } from "preact";
import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import { useWindowEvent } from "../../lib/hooks";
import { isShortcut } from "../../lib/util";
import { Button, Select } from "../ui/controls";
import { type Playback, SPEEDS } from "./usePlayback";

const t = strings("replay");

function useKeys({ toggle, step, goTo, shiftSpeed, total }: Playback): void {
  useWindowEvent("keydown", (event) => {
    const stride = event.shiftKey ? 10 : 1;
    const target = event.target as Element;
    const actions: Record<string, false | (() => void)> = {
      " ": !target.closest("button") && (() => event.repeat || toggle()),
      // A board that scrolls keeps the arrows for that.
      ArrowLeft: !target.closest(".board") && (() => step(-stride)),
      ArrowRight: !target.closest(".board") && (() => step(stride)),
      Home: () => goTo(0),
      End: () => goTo(total),
      "-": () => shiftSpeed(-1),
      "+": () => shiftSpeed(1),
      "=": () => shiftSpeed(1),
    };
    const action = isShortcut(event) && actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** Play, step, scrub and speed, by pointer and by key. The children lie along the scrubber. */
export function Transport({ playback, children }: { playback: Playback; children?: ComponentChildren }) {
  const { playing, ms, duration, speed } = playback;
  const clock = `${formatSeconds(ms, 2)} / ${formatSeconds(duration, 2)}`;
  useKeys(playback);
  return (
    <div class="card transport">
      <div class="scrubber">
        <div class="scrubber-marks" aria-hidden="true">
          {children}
        </div>
        <input
          type="range"
          aria-label={t("position")}
          aria-valuetext={clock}
          max={duration}
          value={Math.floor(ms)}
          onInput={(event) => playback.scrubTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <Button icon="previous" label={t("stepBack")} onClick={() => playback.step(-1)} />
      <Button
        primary
        icon={playing ? "pause" : "play"}
        label={t(playing ? "pause" : "play")}
        onClick={playback.toggle}
      />
      <Button icon="next" label={t("stepOn")} onClick={() => playback.step(1)} />
      <span class="transport-clock">{clock}</span>
      <Select
        bare
        label={t("speed")}
        value={speed}
        options={SPEEDS.map((value) => ({ value, label: `${value}×` }))}
        onChange={playback.setSpeed}
      />
    </div>
  );
}
