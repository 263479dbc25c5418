import { useLayoutEffect } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { token } from "../../net/session";

const t = strings("solo");

/** A browser that comes without a token has not been here before. */
let firstVisit = token.value === undefined;

/** A line under a first visit's first board. Once it has gone, with a move or a link, it does not come back. */
export function LessonOffer() {
  useLayoutEffect(
    () => () => {
      firstVisit = false;
    },
    [],
  );
  if (!firstVisit) return null;
  return (
    <p>
      {t("newHere")} <a href="#/learn/lesson/numbers">{t("takeLessons")}</a>
    </p>
  );
}
