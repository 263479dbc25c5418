import { strings } from "../../i18n/i18n";
import type { Player } from "../../net/protocol";
import { Icon } from "./Icon";
import "./PlayerName.css";

const t = strings("ui");

/**
 * Anyone may take any name, so every name follows a badge that says who holds it. Guests have one too: a name can
 * then only add to the true marker, on the screen or in a screen reader, and never stand in for it.
 */
export function PlayerName({ player, linked }: { player: Player; linked?: boolean }) {
  const holder = player.account ? "account" : "guest";
  const content = (
    <>
      <span class={`player-badge ${holder}`} role="img" aria-label={t(holder)} title={t(holder)}>
        <Icon name={player.account ? "check" : "person"} />
      </span>{" "}
      {player.bot && <span class="player-bot">{t("bot")}</span>} <bdi>{player.name}</bdi>
    </>
  );
  return linked ? (
    <a class="player-name" href={`#/player/${encodeURIComponent(player.id)}`}>
      {content}
    </a>
  ) : (
    <span class="player-name">{content}</span>
  );
}
