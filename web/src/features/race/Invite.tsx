import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { strings } from "../../i18n/i18n";
import { previewLinkTo } from "../../shared/page/router";
import { CopyField } from "../../shared/ui/CopyField";

const t = strings("race");

const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
/** In modules, as the QR standard asks. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: QUIET_ZONE });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qrCode")}>
      <path d={path} />
    </svg>
  );
}

/** The ways to the room or the event at that `address`. */
export function Invite({ code, address }: { code: string; address: string }) {
  const link = previewLinkTo(address);
  return (
    <section class="card stack">
      <div class="race-invite">
        <div class="stack">
          <h2>{t("invite")}</h2>
          <p class="muted">{t("inviteHelp")}</p>
          <p class="race-code">{code}</p>
        </div>
        <QrCode text={link} />
      </div>
      <CopyField label={t("inviteLink")} text={link} />
      {OWN_MACHINE.test(location.hostname) && <p class="muted">{t("localLink")}</p>}
    </section>
  );
}
