import { isLevel, type NewGame, type Result } from "../../net/protocol";

/** Where the same board can be played. A layout is spelt in letters, since chat programs trim stars and dots. */
export function boardAddress({ code, layout }: Pick<Result, "code" | "layout">): string | undefined {
  if (code) return `/?code=${encodeURIComponent(code)}`;
  return layout && `/?layout=${layout.join("-").replaceAll("*", "x").replaceAll(".", "o")}`;
}

/** The game that an address asks for, if any. Judging its values is left to the server. */
export function linkedGame(query: URLSearchParams): NewGame | undefined {
  const [code, layout, level, seed] = ["code", "layout", "level", "seed"].map((name) => query.get(name) || undefined);
  if (code) return { code };
  if (layout) return { layout: layout.replaceAll("x", "*").replaceAll("o", ".").split("-") };
  const sized = query.has("width");
  if (!sized && !isLevel(level) && !seed) return undefined;
  const [width, height, mines] = ["width", "height", "mines"].map((name) => Number(query.get(name)));
  return {
    ...(sized ? { width, height, mines } : { level: isLevel(level) ? level : "beginner" }),
    seed,
    // A link names its board in full: the reader's own settings must not change it.
    no_guess: query.get("no_guess") === "1",
    grade: undefined,
    first_click: query.get("first_click") === "safe" ? "safe" : undefined,
  };
}
