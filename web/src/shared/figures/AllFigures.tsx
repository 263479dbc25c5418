import type { Figures } from "../../net/protocol";
import { FIGURES, figureText, figureStrings as t } from "./catalogue";
import "./figures.css";

/** Every figure that the game has, each with its explanation. It starts folded. */
export function AllFigures({ figures }: { figures: Figures }) {
  const rows = [
    { key: "best_plan" as const, value: figures.best_plan?.length },
    ...FIGURES.map((key) => ({ key, value: figureText(key, figures) })),
  ];
  return (
    <details class="card all-figures">
      <summary>{t("all")}</summary>
      <dl>
        {rows.map(
          ({ key, value }) =>
            value !== undefined && (
              <div key={key}>
                <dt>{t(key)}</dt>
                <dd>{value}</dd>
                <dd class="muted">{t(`${key}Help`)}</dd>
              </div>
            ),
        )}
      </dl>
    </details>
  );
}
