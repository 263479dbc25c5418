import { formatMoment } from "../../shared/records/labels";
import type { Choices } from "../../shared/records/query";
import { Button } from "../../shared/ui/controls";
import { Case, Cases, Subject } from "./Cases";
import { act, t, useDesk } from "./desk";

export function Reports({ choices }: { choices: Choices }) {
  return (
    <Cases answer={useDesk("mod_reports", { page: choices.page })} choices={choices} empty={t("noReports")}>
      {({ reports }) =>
        reports.map(({ report, player, game, line, reason, reporter, made_at }) => (
          <Case
            key={report}
            actions={
              <>
                {game && (
                  <a class="button" href={`#/game/${game}`}>
                    {t("replay")}
                  </a>
                )}
                <Button onClick={() => act("mod_close_report", { report })}>{t("closeReport")}</Button>
              </>
            }
          >
            <p>
              <Subject player={player} />
            </p>
            {line && (
              <p>
                <span class="muted">{t("said")}</span> <q>{line}</q>
              </p>
            )}
            <p>{reason}</p>
            <p class="muted">
              {t("reportedBy")} <Subject player={reporter} /> · {formatMoment(made_at)}
            </p>
          </Case>
        ))
      }
    </Cases>
  );
}
