/** An observation's evidence as places on a plot. */

import type { PlotView } from "../../shared/answers";

const DAY_SECONDS = 86_400;
const CLOCK_STEP_MINUTES = 30;

export interface Point {
  /** An hour of the day, or the start of a day in UTC. */
  at: number;
  /** Null for a day that does not count. */
  value: number | null;
  /** Whether it is among those that were set against the usual. */
  compared: boolean;
}

export function pointsOf({ evidence: { values, first, recent }, weekends }: PlotView): Point[] {
  return values.map((value, place) => {
    const at = first ? Date.parse(first) / 1000 + place * DAY_SECONDS : place;
    const compared = weekends ? new Date(at * 1000).getUTCDay() % 6 === 0 : place >= values.length - recent;
    return { at, value, compared };
  });
}

/** Amounts rise from zero. Times of day have none, and lie between two half hours. */
export function scaleOf({ evidence: { values, usual, unit } }: PlotView): [low: number, high: number] {
  const known = [...values, usual].filter((value) => value !== null);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  if (unit !== "clock") return [0, Math.max(1, Math.ceil(most))];
  const step = CLOCK_STEP_MINUTES;
  return [step * (Math.ceil(least / step) - 1), step * (Math.floor(most / step) + 1)];
}
