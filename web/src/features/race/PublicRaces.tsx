import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { PublicRace, RacesBody } from "../../net/protocol";
import { raceAddress } from "../../shared/room/invitation";
import { isUnderWay } from "../../shared/room/racers";
import { Button } from "../../shared/ui/controls";
import { PlayerName } from "../../shared/ui/PlayerName";
import { summaryOf } from "./describe";
import { usePolled } from "./usePolled";

const t = strings("race");

function Entry({ race, phase, host, settings, players }: PublicRace) {
  const link = `#${raceAddress(race)}`;
  const described = { "aria-describedby": `race-${race}` };
  return (
    <li>
      <div id={`race-${race}`} class="race-who">
        <PlayerName player={host} />
        <small class="muted">
          {summaryOf(settings)} · {t("seats", { players, most: settings.max_players })} · {t(`phase_${phase}`)}
        </small>
      </div>
      {(!isUnderWay(phase) || settings.mode === "coop") && players < settings.max_players && (
        <a class="button primary" href={link} {...described}>
          {t("join")}
        </a>
      )}
      <a class="button" href={`${link}?watch=1`} {...described}>
        {t("watch")}
      </a>
    </li>
  );
}

export function PublicRaces() {
  const [page, setPage] = useState(1);
  const { value, error } = usePolled<RacesBody>(`races?page=${page}`);
  const { races, more } = value && !error ? value : { races: [], more: false };
  return (
    <section class="card stack">
      <h2>{t("publicRaces")}</h2>
      {races.length > 0 ? (
        <ul class="race-list">
          {races.map((race) => (
            <Entry key={race.race} {...race} />
          ))}
        </ul>
      ) : (
        <p class="muted">{t(error ? "listFailed" : value ? "noPublicRaces" : "loading")}</p>
      )}
      {(more || page > 1) && (
        <div class="row end">
          <Button onClick={() => setPage(more ? page + 1 : 1)}>{t(more ? "moreRaces" : "firstRaces")}</Button>
        </div>
      )}
    </section>
  );
}
