import { strings } from "../../i18n/i18n";
import { Dialog } from "../../shared/ui/Dialog";

const t = strings("manual");

const KEYS = {
  keyMove: ["← ↑ ↓ →", "WASD", "hjkl"],
  keyJump: ["Home", "End", "PgUp", "PgDn"],
  keyReveal: ["Space", "Enter"],
  keyFlag: ["F"],
  keyChord: ["C"],
  keyHint: ["H", "Shift+H"],
  keyOdds: ["O"],
  keyStop: ["Esc"],
  keyPause: ["P"],
  keyNew: ["F2", "N"],
  keyUndo: ["Ctrl+Z"],
  keyZoom: ["+", "−"],
  keyRead: ["R"],
  keyMute: ["M"],
  keyKeys: ["?"],
};

export function KeyTable() {
  return (
    <table class="table keys">
      <tbody>
        {Object.entries(KEYS).map(([name, keys]) => (
          <tr key={name}>
            <th scope="row">
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </th>
            <td>{t(name as keyof typeof KEYS)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("keys")} onClose={onClose}>
      <KeyTable />
    </Dialog>
  );
}
