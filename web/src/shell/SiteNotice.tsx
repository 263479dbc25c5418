import { strings } from "../i18n/i18n";
import { remembered } from "../lib/storage";
import { useStore } from "../lib/store";
import { site } from "../net/site";
import { Button } from "../shared/ui/controls";

const shell = strings("shell");
const t = strings("site");

const dismissed = remembered("dismissedNotice", (stored) => (typeof stored === "string" ? stored : ""));

/** The host's notice, until it is dismissed or changed. It has the site's name too where the header has no room. */
export function SiteNotice() {
  const { name, notice } = useStore(site);
  const words = notice ?? name;
  if (useStore(dismissed) === words || !words) return null;
  return (
    <aside class={notice ? "site-notice" : "site-notice name-only"} aria-label={t("notice")}>
      <p>
        {name && <b>{name}</b>} {notice}
      </p>
      <Button quiet icon="close" label={shell("dismiss")} onClick={() => dismissed.set(words)} />
    </aside>
  );
}
