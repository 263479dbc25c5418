import type { ComponentChildren } from "preact";
import { strings } from "../../i18n/i18n";
import type { Answer } from "../../net/api";
import { errorText } from "../page/notices";
import { Button } from "./controls";
import "./Loaded.css";

const t = strings("ui");

interface Props<T> {
  answer: Answer<T>;
  /** What to say when the server has no such thing. */
  missing?: string;
  children(value: T): ComponentChildren;
}

/** Shows an answer, or that it is awaited, or why it failed. */
export function Loaded<T>({ answer: { value, error, retry }, missing, children }: Props<T>) {
  if (value !== undefined) return <>{children(value)}</>;
  if (!error) return <p class="placeholder waiting">{t("loading")}</p>;
  if (missing && error.code === "not_found") return <p class="placeholder">{missing}</p>;
  return (
    <div class="placeholder">
      <p role="alert">{errorText(error)}</p>
      <Button icon="restart" onClick={retry}>
        {t("tryAgain")}
      </Button>
    </div>
  );
}
