import { useState } from "preact/hooks";
import { KeysDialog } from "../features/manual/KeysDialog";
import { strings } from "../i18n/i18n";
import { useShortcuts } from "../lib/hooks";
import { useStore } from "../lib/store";
import { site } from "../net/site";
import { settings } from "../shared/page/settings";
import { Button } from "../shared/ui/controls";
import { Icon } from "../shared/ui/Icon";
import { ConnectionStatus } from "./ConnectionStatus";
import { ROUTES, type Route } from "./routes";
import { SettingsDialog } from "./SettingsDialog";

const t = strings("settings");

export function Header({ current }: { current: Route | undefined }) {
  const [dialog, setDialog] = useState<"settings" | "keys">();
  const { muted } = useStore(settings);
  const { name } = useStore(site);
  const toggleMute = () => settings.patch({ muted: !muted });
  const close = () => setDialog(undefined);
  useShortcuts({ "?": () => setDialog("keys"), m: toggleMute });

  const isCurrent = (route: Route) =>
    current === route || current?.under === route.path || current?.path.startsWith(`${route.path}/`);
  return (
    <header class="header">
      <a class="brand" href="#/" aria-label={name ?? "Minewire"}>
        <img src="icon.svg" alt="" width="36" height="36" />
        {name ? (
          <span class="site-name" title={name}>
            {name}
          </span>
        ) : (
          <span>
            mine<b>wire</b>
          </span>
        )}
      </a>
      <nav>
        {ROUTES.map(
          (route) =>
            route.icon && (
              <a key={route.path} href={`#${route.path}`} aria-current={isCurrent(route) ? "page" : undefined}>
                <Icon name={route.icon} />
                {route.title()}
              </a>
            ),
        )}
      </nav>
      <ConnectionStatus />
      <Button quiet icon={muted ? "muted" : "sound"} label={t("mute")} aria-pressed={muted} onClick={toggleMute} />
      <Button quiet icon="settings" label={t("settings")} onClick={() => setDialog("settings")} />
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
    </header>
  );
}
