import type { ComponentChildren } from "preact";
import { errorText } from "../app/notices";
import type { Answer } from "../net/api";
import { Button } from "./controls";
import { t } from "./strings";
import "./Loaded.css";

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
