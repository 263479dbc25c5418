import { strings } from "../../i18n/i18n";
import type { Pace, Racer } from "../../net/protocol";
import { connection } from "../../net/session";
import { notifyError } from "../../shared/page/notices";
import type { Room } from "../../shared/room/room";
import { Button } from "../../shared/ui/controls";
import { Icon } from "../../shared/ui/Icon";
import { RacerName } from "./RacerName";
import { RemoveButton } from "./RemoveButton";
import { RoundTrip } from "./RoundTrip";

const t = strings("race");

const PACES: Pace[] = ["easy", "medium", "hard"];
const MAX_COMPUTERS = 7;

const addComputer = (pace: Pace) => connection.request("race_add_bot", { pace }).catch(notifyError);

function Readiness({ racer, host }: { racer: Racer; host: boolean }) {
  if (!racer.connected) return <span class="error">{t("away")}</span>;
  if (host) return <span class="muted">{t("host")}</span>;
  if (!racer.ready) return <span class="muted">{t("notReady")}</span>;
  return (
    <span class="race-mark good">
      <Icon name="check" />
      {t("ready")}
    </span>
  );
}

/** Who is in the lobby, with the host's ways to change that. */
export function Roster({ room: { players, host, hosting, settings } }: { room: Room }) {
  const scored = players.some(({ score }) => score > 0);
  const computers = players.filter(({ computer }) => computer).length;
  return (
    <>
      <ul class="race-list roster">
        {players.map((racer) => (
          <li key={racer.id}>
            <div class="race-who">
              <RacerName racer={racer} />
              {racer.computer && <small class="muted">{t("computerAt", { pace: t(racer.computer) })}</small>}
            </div>
            <RoundTrip racer={racer} />
            {scored && <b>{t("points", { count: racer.score })}</b>}
            <Readiness racer={racer} host={racer.id === host} />
            {hosting && racer.id !== host && <RemoveButton who={racer} computer={racer.computer !== undefined} />}
          </li>
        ))}
      </ul>
      {hosting && settings.mode === "race" && players.length < settings.max_players && computers < MAX_COMPUTERS && (
        <fieldset class="row add-computer">
          <legend class="muted">{t("addComputer")}</legend>
          {PACES.map((pace) => (
            <Button key={pace} icon="plus" onClick={() => addComputer(pace)}>
              {t(pace)}
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}
