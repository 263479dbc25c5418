import type { ComponentChildren } from "preact";
import { address } from "../app/router";
import { useStore } from "../lib/store";
import { player } from "../net/session";
import { t } from "./strings";
import "./records.css";

/** The frame of the views that share the header's Records link, with the links between them. */
export function RecordsPage({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  const me = useStore(player);
  const [here] = useStore(address).split("?");
  const links = [
    ["/records", t("leaderboards")],
    [me ? `/player/${me.id}` : "/account", t("myGames")],
    ["/account", t("account")],
  ];
  return (
    <div class="page records">
      <nav class="subnav" aria-label={t("records")}>
        {links.map(([path, label]) => (
          <a key={label} href={`#${path}`} aria-current={me && path === here ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <h1>{title}</h1>
      {children}
    </div>
  );
}
