import { connection } from "../../../net/session";
import { linkTo } from "../../../shared/page/router";
import { eventText as t } from "../../../shared/records/events";
import type { Tournament } from "../../../shared/room/event";
import { eventAddress } from "../../../shared/room/invitation";
import { ask } from "../../../shared/ui/ask";
import { Button, Toggle } from "../../../shared/ui/controls";
import { Icon } from "../../../shared/ui/Icon";
import { useAction } from "../hooks";
import { roomText } from "../words";

export function ScreenLink({ event }: { event: string }) {
  return (
    <a class="button" href={linkTo(`${eventAddress(event)}/screen`)} target="_blank" rel="noopener">
      <Icon name="screen" />
      {t("bigScreen")}
    </a>
  );
}

function EndButton({ event }: { event: string }) {
  const act = useAction();
  async function end(): Promise<void> {
    const sure = await ask({ title: t("endTitle"), text: t("endWarning"), action: t("end") });
    if (sure) await connection.requestNow("event_end", { event });
  }
  return <Button onClick={() => act(end)}>{t("end")}</Button>;
}

/** What a moderator can do about someone else's event. */
export function Moderating({ event }: { event: string }) {
  return (
    <section class="card stack">
      <h2>{t("moderating")}</h2>
      <p class="muted">{t("moderatingHelp")}</p>
      <div class="row">
        <EndButton event={event} />
      </div>
    </section>
  );
}

/** The organiser's controls. */
export function Organising({ event: { event, chat, muted = [] } }: { event: Tournament }) {
  const act = useAction();
  async function unmute(): Promise<void> {
    for (const player of muted) await connection.requestNow("event_mute", { event, player, muted: false });
  }
  return (
    <section class="card stack">
      <h2>{t("organising")}</h2>
      <p class="muted">{t("organisingHelp")}</p>
      <div class="row">
        <ScreenLink event={event} />
        <EndButton event={event} />
        {muted.length > 0 && (
          <Button onClick={() => act(unmute)}>{roomText("hearAgain", { count: muted.length })}</Button>
        )}
      </div>
      <Toggle
        label={roomText("chat")}
        value={chat}
        onChange={(enabled) => act(() => connection.requestNow("event_chat", { event, enabled }))}
      />
    </section>
  );
}
