import { formatSeconds } from "../../lib/format";
import { useApi } from "../../net/api";
import type { HeldResult, ReviewBody } from "../../net/protocol";
import { ResultCard } from "../../shared/game/ResultCard";
import { Replay } from "../../shared/playback/Replay";
import type { StoredGame } from "../../shared/playback/recording";
import { formatMoment, joined, listName } from "../../shared/records/labels";
import type { Choices } from "../../shared/records/query";
import { Signals } from "../../shared/records/Signals";
import { Button } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import { Case, Cases, Subject } from "./Cases";
import { act, t, useDesk } from "./desk";

function HeldReplay({ game }: { game: string }) {
  const answer = useApi<StoredGame>(`games/${game}?changes=true&pointer=true`);
  const review = useApi<ReviewBody>(`games/${game}/review`);
  return (
    <Loaded answer={answer}>
      {(recording) => (
        <Replay recording={recording} review={review} query={new URLSearchParams()}>
          {() => <ResultCard result={recording.result} />}
        </Replay>
      )}
    </Loaded>
  );
}

function HeldCase({ held, watched, choices }: { held: HeldResult; watched: boolean; choices: Choices }) {
  const { game, sealed } = held;
  return (
    <Case
      actions={
        <>
          {!sealed && (
            <Button icon={watched ? "previous" : "play"} onClick={() => choices.go({ game: watched ? "" : game })}>
              {t(watched ? "allHeld" : "replay")}
            </Button>
          )}
          <Button icon="check" onClick={() => act("mod_approve", { game })}>
            {t("approve")}
          </Button>
          <Button icon="close" onClick={() => act("mod_reject", { game })}>
            {t("reject")}
          </Button>
        </>
      }
    >
      <p>
        <Subject player={held.player} /> <b>{t("seconds", { seconds: formatSeconds(held.time_ms) })}</b>
      </p>
      <p class="muted">{joined(listName(held.list), formatMoment(held.ended_at), sealed && t("sealed"))}</p>
      <Signals signals={held.signals} />
    </Case>
  );
}

/** The results that wait, or with `game` one of them over its replay. */
export function Held({ choices, game }: { choices: Choices; game: string | null }) {
  const answer = useDesk("mod_held", { page: choices.page });
  const watched = answer.value?.results.find((held) => held.game === game);
  return (
    <>
      <Cases answer={answer} choices={choices} empty={t("noHeld")}>
        {({ results }) =>
          (watched ? [watched] : results).map((held) => (
            <HeldCase key={held.game} held={held} watched={held === watched} choices={choices} />
          ))
        }
      </Cases>
      {watched && <HeldReplay key={watched.game} game={watched.game} />}
    </>
  );
}
