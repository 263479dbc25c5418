import type { ComponentChildren } from "preact";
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
  children: ComponentChildren;
}

/** A link to a file of the API's. A link cannot carry the token that a private server asks for, so there it is fetched. */
export function ApiDownload({ path, name, title, children }: Props) {
  async function save(): Promise<void> {
    const response = await fetchApi(path);
    download(response.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1] ?? name, await response.blob());
  }
  function click(event: Event): void {
    if (!site.value.invite) return;
    event.preventDefault();
    save().catch(notifyError);
  }
  return (
    <a class="button" href={`api/${path}`} title={title} download onClick={click}>
      {children}
    </a>
  );
}
