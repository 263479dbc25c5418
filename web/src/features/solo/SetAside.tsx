import { strings } from "../../i18n/i18n";
import type { Aside } from "../../net/protocol";
import type { LiveGame } from "../../shared/game/liveGame";
import { notifyError } from "../../shared/page/notices";
import { navigate } from "../../shared/page/router";
import { Button } from "../../shared/ui/controls";

const t = strings("solo");

interface Props {
  game: LiveGame;
  waiting: readonly Aside[];
  onDecline(): void;
}

export function ResumeButton({ game, kind }: { game: LiveGame; kind: Aside }) {
  function resume(): void {
    game.connection.request("resume_game", { kind }).then(() => kind === "daily" && navigate("/daily"), notifyError);
  }
  return (
    <Button primary icon="play" onClick={resume}>
      {t(`resume_${kind}`)}
    </Button>
  );
}

/** Offers back the games that a race has set aside. */
export function SetAside({ game, waiting, onDecline }: Props) {
  return (
    <div class="card stack">
      <p>{t("setAside")}</p>
      <div class="row">
        {waiting.map((kind) => (
          <ResumeButton key={kind} game={game} kind={kind} />
        ))}
        <Button onClick={onDecline}>{t("startAnother")}</Button>
      </div>
    </div>
  );
}
