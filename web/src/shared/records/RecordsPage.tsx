import type { ComponentChildren } from "preact";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { isModerator, player } from "../../net/session";
import { address } from "../page/router";
import "./records.css";

const site = strings("site");
const t = strings("records");

/** The links between the views that share the header's Records link. */
export function RecordsNav() {
  const me = useStore(player);
  const [here] = useStore(address).split("?");
  const links = [
    ["/records", t("leaderboards")],
    [me ? `/player/${me.id}` : "/account", t("myGames")],
    ["/analysis", t("analysis")],
    ["/open", t("files")],
    ["/account", t("account")],
    ...(useStore(isModerator) ? [["/moderate", site("moderation")]] : []),
  ];
  return (
    <nav class="subnav" aria-label={t("records")}>
      {links.map(([path, label]) => (
        <a key={label} href={`#${path}`} aria-current={me && path === here ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

interface Props {
  title: ComponentChildren;
  /** Stands beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function RecordsPage({ title, aside, children }: Props) {
  return (
    <div class="page records">
      <RecordsNav />
      <div class="row records-title">
        <h1>{title}</h1>
        {aside}
      </div>
      {children}
    </div>
  );
}
