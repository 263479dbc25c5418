/** Cuts off instead of rounding, as Minesweeper rankings do. */
function quotient(dividend: number, divisor: number, decimals: number): string {
  const scale = 10 ** decimals;
  return (Math.floor((dividend * scale) / divisor) / scale).toFixed(decimals);
}

const NO_FIGURE = "–";

export const formatSeconds = (ms: number, decimals = 3): string => quotient(ms, 1000, decimals);

/** 3BV/s. A game won by its first click has no rate. */
export const formatRate = (solvedBbbv: number, timeMs: number): string =>
  timeMs > 0 ? quotient(solvedBbbv * 1000, timeMs, 2) : NO_FIGURE;

export const formatEfficiency = (solvedBbbv: number, clicks: number): string =>
  clicks > 0 ? `${quotient(solvedBbbv * 100, clicks, 0)}%` : NO_FIGURE;

/** A whole percentage that is 0 or 100 only for a certainty. */
export function riskPercent(probability: number): number {
  if (probability === 0 || probability === 1) return probability * 100;
  return Math.min(99, Math.max(1, Math.round(probability * 100)));
}
