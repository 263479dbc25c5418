import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { DropZone } from "../features/files/DropZone";
import { language, strings } from "../i18n/i18n";
import { useStore } from "../lib/store";
import { connection } from "../net/session";
import { site } from "../net/site";
import type { LiveGame } from "../shared/game/liveGame";
import { announcement, notice } from "../shared/page/notices";
import { address } from "../shared/page/router";
import { Button } from "../shared/ui/controls";
import { Barred } from "./Barred";
import { ConnectionBanner } from "./ConnectionStatus";
import { Header } from "./Header";
import { resolve } from "./routes";
import { SiteNotice } from "./SiteNotice";
import "./app.css";
import "./site.css";

const t = strings("shell");

const NOTICE_MS = 7000;

function Notices() {
  const [shown, spoken] = [useStore(notice), useStore(announcement)];
  useEffect(() => {
    const timer = setTimeout(() => notice.set(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices">
      <div role="alert">
        <ConnectionBanner />
        {shown && (
          <div class="notice">
            {shown.text}
            <Button quiet icon="close" label={t("dismiss")} onClick={() => notice.set(undefined)} />
          </div>
        )}
      </div>
      <div class="sr-only" role="status">
        <span key={spoken}>{spoken.text}</span>
      </div>
    </div>
  );
}

function NotFound() {
  return (
    <div class="page">
      <h1>{t("notFound")}</h1>
      <p>
        <a href="#/">{t("backToGame")}</a>
      </p>
    </div>
  );
}

export function App({ game }: { game: LiveGame }) {
  useStore(language);
  const found = resolve(useStore(address));
  const main = useRef<HTMLElement>(null);
  const title = found?.route.title() ?? t("notFound");
  const { name = "Minewire" } = useStore(site);
  const [link, refusal] = [useStore(connection.link), useStore(connection.barredBy)];
  const view = found ? <found.route.view game={game} params={found.params} query={found.query} /> : <NotFound />;

  useLayoutEffect(() => {
    document.title = `${title} · ${name}`;
  }, [title, name]);
  // A new view gets the focus, unless it has already put it somewhere better.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [found?.route]);

  return (
    <>
      <Header current={found?.route} />
      <SiteNotice />
      <main ref={main} tabIndex={-1}>
        {link === "barred" && refusal ? <Barred refusal={refusal} /> : view}
      </main>
      <Notices />
      <DropZone />
    </>
  );
}
