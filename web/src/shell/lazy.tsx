import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadLanguage, strings } from "../i18n/i18n";
import { Store, useStore } from "../lib/store";
import { connection } from "../net/session";
import { Button } from "../shared/ui/controls";
import type { ViewProps } from "../shared/view";

const t = strings("shell");
const ui = strings("ui");

type View = ComponentType<ViewProps>;

/** Only a reload helps: Chromium remembers a failed import, and an upgraded server has other files. */
function NotLoaded() {
  // Without a server, a reload would swap the page for the browser's error.
  const offline = useStore(connection.link) === "offline";
  return (
    <div class="placeholder">
      <p role="alert">{t("notLoaded")}</p>
      <Button icon="restart" disabled={offline} onClick={() => location.reload()}>
        {t("reload")}
      </Button>
    </div>
  );
}

const Loading = () => <p class="placeholder waiting">{ui("loading")}</p>;

/** The view that a module exports as `name`, fetched with its words when it is first shown. */
export function lazy<Name extends string>(load: () => Promise<Record<NoInfer<Name>, View>>, name: Name): View {
  const shown = new Store<View>(Loading);
  return (props) => {
    const Shown = useStore(shown);
    useLayoutEffect(() => {
      load()
        .then(async (module) => {
          await loadLanguage();
          shown.set(module[name]);
        })
        .catch(() => shown.set(NotLoaded));
    }, []);
    return <Shown {...props} />;
  };
}
