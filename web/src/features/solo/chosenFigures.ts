import { remembered } from "../../lib/storage";

/** The names of the figures that the player wants on the result card, beyond the usual five. */
export const chosenFigures = remembered("figures", (stored): readonly unknown[] =>
  Array.isArray(stored) ? stored : [],
);
