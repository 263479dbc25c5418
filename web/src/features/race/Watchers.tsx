import { strings } from "../../i18n/i18n";
import type { Room } from "../../shared/room/room";
import { RacerName } from "./RacerName";
import { RemoveButton } from "./RemoveButton";

const t = strings("race");

/** Who is watching. While a round runs, the server names only the first few. */
export function Watchers({ room: { watchers, spectators, host, hosting, event } }: { room: Room }) {
  if (watchers.length === 0 || event) return null;
  return (
    <section class="card stack watchers">
      <h2>{t("watching")}</h2>
      <ul class="race-list">
        {watchers.map((watcher) => (
          <li key={watcher.id}>
            <div class="race-who">
              <RacerName racer={watcher} />
            </div>
            {!watcher.connected && <span class="error">{t("away")}</span>}
            {watcher.id === host && <span class="muted">{t("host")}</span>}
            {hosting && watcher.id !== host && <RemoveButton who={watcher} />}
          </li>
        ))}
      </ul>
      {spectators > watchers.length && (
        <p class="muted">{t("moreWatching", { count: spectators - watchers.length })}</p>
      )}
    </section>
  );
}
