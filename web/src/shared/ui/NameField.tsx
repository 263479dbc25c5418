import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { MAX_NAME_LENGTH } from "../../net/protocol";
import { connection, player } from "../../net/session";
import { errorText } from "../page/notices";
import { Field } from "./controls";

const t = strings("settings");

/** The player's name, saved on Enter or on leaving the field. */
export function NameField() {
  const me = useStore(player);
  const [draft, setDraft] = useState<string>();
  const [error, setError] = useState<string>();
  function save(name: string) {
    connection.request("rename", { name }).then(
      () => setDraft(undefined),
      (refusal) => setError(errorText(refusal)),
    );
  }
  return (
    <Field
      label={t("name")}
      value={draft ?? me?.name ?? ""}
      error={error}
      maxLength={MAX_NAME_LENGTH}
      readOnly={me?.account}
      autocomplete="nickname"
      onValue={(name) => {
        setDraft(name);
        setError(undefined);
      }}
      onChange={(event) => save(event.currentTarget.value)}
    />
  );
}
