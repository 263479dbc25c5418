import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { DropZone } from "../files/DropZone";
import { language } from "../i18n/i18n";
import { useStore } from "../lib/store";
import { Button } from "../ui/controls";
import { ConnectionBanner } from "./ConnectionStatus";
import { Header } from "./Header";
import { announcement, notice } from "./notices";
import { address, resolve } from "./router";
import { ROUTES } from "./routes";
import { t } from "./strings";
import "./app.css";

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

export function App() {
  useStore(language);
  const found = resolve(ROUTES, useStore(address));
  const main = useRef<HTMLElement>(null);
  const title = found?.route.title() ?? t("notFound");

  useLayoutEffect(() => {
    document.title = `${title} · Minewire`;
  }, [title]);
  // A new view gets the focus, unless it has already put it somewhere better.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [found?.route]);

  return (
    <>
      <Header current={found?.route} />
      <main ref={main} tabIndex={-1}>
        {found ? <found.route.view params={found.params} query={found.query} /> : <NotFound />}
      </main>
      <Notices />
      <DropZone />
    </>
  );
}
