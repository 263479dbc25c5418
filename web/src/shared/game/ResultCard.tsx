import type { ComponentChildren } from "preact";
import { strings } from "../../i18n/i18n";
import { formatEfficiency, formatRate, formatSeconds } from "../../lib/format";
import type { Result } from "../../net/protocol";
import { Stats } from "../ui/controls";
import { gradeText } from "./gradeText";
import { againstOwnBest, paceText, ranksText } from "./standing";

const t = strings("game");

export function standing({ ranked, unranked, saved, status }: Result): string {
  const reason = `unranked_${unranked}`;
  if (saved === false) return t("notSaved");
  if (ranked) return t("ranked");
  if (status === "lost") return t("unranked_lost");
  return t.has(reason) ? t(reason) : t("unranked");
}

interface Props {
  result: Result;
  /** Stands in for what is said of the ranking. */
  note?: string;
  /** Shown after the usual figures. */
  further?: ComponentChildren;
  children?: ComponentChildren;
}

/** A finished game's verdict and figures. The children are what can be done next. */
export function ResultCard({ result, note, further, children }: Props) {
  const { status, time_ms, bbbv, solved_bbbv: solved } = result;
  // The clock of a game that was taken up in its middle covers only the moves since.
  const { played_bbbv: played = solved ?? 0, played_clicks: clicks = result.clicks } = result;
  const known = bbbv !== undefined && solved !== undefined;
  const [ownBest, pace] = [againstOwnBest(result), paceText(result)];
  return (
    <section class={`card result ${status}`} aria-label={t("result")}>
      <div class="result-verdict">
        <h2>{t(status === "won" || status === "lost" ? status : "unfinished")}</h2>
        {ownBest && <p class={result.standing?.personal_best ? "personal-best" : "muted"}>{ownBest}</p>}
        {(note || !pace) && (
          <p class="muted">{note ?? (result.standing ? ranksText(result.standing) : standing(result))}</p>
        )}
        {pace && <p class="muted">{pace}</p>}
        {result.board_grade && <p class="muted">{gradeText(result.board_grade)}</p>}
      </div>
      <Stats
        items={[
          { label: t("time"), value: formatSeconds(time_ms) },
          known && { label: "3BV", value: solved === bbbv ? bbbv : `${solved}/${bbbv}`, help: t("bbbvHelp") },
          known && { label: "3BV/s", value: formatRate(played, time_ms), help: t("rateHelp") },
          { label: t("clicks"), value: clicks },
          known && { label: t("efficiency"), value: formatEfficiency(played, clicks), help: t("efficiencyHelp") },
        ]}
      />
      {further}
      {children && <div class="row">{children}</div>}
    </section>
  );
}
