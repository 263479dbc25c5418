import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { useApi } from "../../net/api";
import type { Figures } from "../../net/protocol";
import { FIGURES, figureStrings, figureText } from "../../shared/figures/catalogue";
import { speedStrings } from "../../shared/records/words";
import { Stats, Toggle } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { chosenFigures } from "./chosenFigures";

const game = strings("game");
const solo = strings("solo");
const t = speedStrings("card");

function UsualFigures() {
  const lines = [
    [game("time"), t("timeHelp")],
    ["3BV", game("bbbvHelp")],
    ["3BV/s", game("rateHelp")],
    [game("clicks"), t("clicksHelp")],
    [game("efficiency"), game("efficiencyHelp")],
  ];
  return (
    <>
      {lines.map(([name, help]) => (
        <p key={name} class="setting">
          <span>
            {name}
            <small class="muted">{help}</small>
          </span>
        </p>
      ))}
    </>
  );
}

/** The figures that the player has chosen for a stored game, and the dialog that explains and chooses them. */
export function FurtherFigures({ id, choosing, onChosen }: { id: string; choosing: boolean; onChosen(): void }) {
  const chosen = useStore(chosenFigures);
  const { value: figures, error } = useApi<Figures>(`games/${id}/figures`);
  const shown = FIGURES.filter((name) => chosen.includes(name));
  const choose = (name: string) => (on: boolean) =>
    chosenFigures.set(on ? [...shown, name] : shown.filter((other) => other !== name));
  return (
    <>
      {shown.length > 0 && (
        <Stats
          items={shown.map((name) => ({
            label: figureStrings(name),
            value: figures || error ? ((figures && figureText(name, figures)) ?? "–") : "…",
            help: figureStrings(`${name}Help`),
          }))}
        />
      )}
      {choosing && (
        <Dialog title={solo("figures")} onClose={onChosen}>
          <h3>{t("always")}</h3>
          <UsualFigures />
          <h3>{t("further")}</h3>
          {FIGURES.map((name) => (
            <Toggle
              key={name}
              label={[figureStrings(name), figures && figureText(name, figures)].filter(Boolean).join(": ")}
              help={figureStrings(`${name}Help`)}
              value={chosen.includes(name)}
              onChange={choose(name)}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
