import { strings } from "../../i18n/i18n";
import { riskPercent } from "../../lib/format";
import type { Point } from "../../net/protocol";
import { indexOf, neighbours, symbolAt } from "./grid";
import { letterOf, ownerAt } from "./owners";
import type { Scene } from "./painter";

const t = strings("board");

const STATES = {
  ".": "covered",
  F: "flagged",
  "?": "question",
  "0": "empty",
  X: "exploded",
  "*": "mine",
  "!": "wrongFlag",
} as const;

const DIRECTIONS = ["upLeft", "up", "upRight", "left", undefined, "right", "downLeft", "down", "downRight"] as const;

function describeState({ grid, highlights, probabilities, owners }: Scene, at: Point): string {
  const symbol = symbolAt(grid, at);
  const highlight = highlights?.get(indexOf(grid, at));
  const probability = probabilities?.[indexOf(grid, at)];
  const parts = [symbol in STATES ? t(STATES[symbol as keyof typeof STATES]) : symbol];
  const owner = ownerAt(owners, indexOf(grid, at));
  if (owner !== undefined) parts.push(t("owner", { letter: letterOf(owner) }));
  if (highlight) parts.push(t(`highlight_${highlight}`));
  if (typeof probability === "number") parts.push(t("risk", { percent: riskPercent(probability) }));
  return parts.join(", ");
}

/** People count rows and columns from 1. */
export const describePlace = ({ x, y }: Point): string => t("place", { row: y + 1, column: x + 1 });

export const describeCell = (scene: Scene, at: Point): string => `${describeState(scene, at)}, ${describePlace(at)}`;

export function describeAround(scene: Scene, at: Point): string {
  return neighbours(scene.grid, at)
    .map((point) => {
      const direction = DIRECTIONS[(point.y - at.y + 1) * 3 + (point.x - at.x + 1)];
      return `${direction && t(direction)}: ${describeState(scene, point)}`;
    })
    .join("; ");
}
