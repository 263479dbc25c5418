import type { ComponentChildren } from "preact";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { player } from "../../net/session";
import { address } from "../page/router";
import "./records.css";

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

export function RecordsPage({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="page records">
      <RecordsNav />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
