import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../lib/download";
import { fetchApi } from "../../net/api";
import { site } from "../../net/site";
import { notifyError } from "../page/notices";

interface Props {
  /** From after `api/`. */
  path: string;
  /** For the file, if the server gives it none. */
  name: string;
  title?: string;
  /** Fetches a file that takes more than one call. */
  load?(path: string): Promise<string>;
  children: ComponentChildren;
}

/** A link to a file of the API's. A link cannot carry the token that a private server asks for, so there it is fetched. */
export function ApiDownload({ path, name, title, load, children }: Props) {
  const [saving, setSaving] = useState(false);
  async function save(): Promise<void> {
    if (load) return download(name, await load(path));
    const response = await fetchApi(path);
    download(response.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1] ?? name, await response.blob());
  }
  function click(event: Event): void {
    if (!site.value.invite && !load) return;
    event.preventDefault();
    if (saving) return;
    setSaving(true);
    save()
      .catch(notifyError)
      .finally(() => setSaving(false));
  }
  return (
    <a class="button" href={`api/${path}`} title={title} aria-disabled={saving} download onClick={click}>
      {children}
    </a>
  );
}
