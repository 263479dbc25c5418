import { useLayoutEffect, useState } from "preact/hooks";
import { loadLanguage, strings } from "../../i18n/i18n";
import { notify } from "../page/notices";

const t = strings("shell");

/** A part of a view that is fetched, with its words, only once it is `wanted`. */
export function useModule<Module>(load: () => Promise<Module>, wanted: boolean): Module | undefined {
  const [module, setModule] = useState<Module>();
  useLayoutEffect(() => {
    if (!wanted || module) return;
    load()
      .then((loaded) => loadLanguage().then(() => setModule(loaded)))
      .catch(() => notify(t("notLoaded")));
  }, [wanted]);
  return module;
}
