import { html, svg, type TemplateResult } from "lit";
import type { SoulValue, SoulView } from "../../shared/answers";
import { VALUES } from "./types";

const LEAST_SPAN_MS = 7 * 24 * 3600_000;
const LEAST_RANGE = 0.06;
const START = 0.5;

export const HUES: Record<SoulValue, string> = {
  honesty: "lake",
  growth: "moss",
  connection: "amber",
  care: "berry",
};

interface Step {
  time: number;
  change: number;
}

/** A value's changes, newest first. An undoing is a change of its own. */
function stepsOf(soul: SoulView, value: SoulValue): Step[] {
  return soul.sittings
    .filter((sitting) => sitting.value === value && sitting.outcome === "passed")
    .flatMap(({ time, undone, before, after }) => [
      { time: Date.parse(time), change: after - before },
      ...(undone ? [{ time: Date.parse(undone), change: before - after }] : []),
    ])
    .sort((a, b) => b.time - a.time);
}

/** Traced back from today's weight, so that the line ends on it even when old sittings are gone. */
function trace(soul: SoulView, value: SoulValue, from: number, to: number): [time: number, weight: number][] {
  let weight = soul.values[value];
  const points: [number, number][] = [[to, weight]];
  for (const { time, change } of stepsOf(soul, value)) {
    points.push([time, weight], [time, weight - change]);
    weight -= change;
  }
  return [...points, [from, weight]];
}

/** One small chart for each value, all on one scale, about the weight that each began with. */
export function charts(soul: SoulView): { from: number; lines: Record<SoulValue, TemplateResult> } {
  const times = VALUES.flatMap((value) => stepsOf(soul, value).map(({ time }) => time));
  const latest = Math.max(Date.now(), ...times);
  const span = Math.max(LEAST_SPAN_MS, ...times.map((time) => latest - time)) * 1.06;
  const from = latest - span;
  const traces = VALUES.map((value) => trace(soul, value, from, latest + span * 0.04));
  const range = Math.max(LEAST_RANGE, ...traces.flat().map(([, weight]) => Math.abs(weight - START)));
  const lines = traces.map((points) => {
    const line = points.map(
      ([time, weight]) => `${((time - from) / span) * 96},${20 - ((weight - START) / range) * 18}`,
    );
    return html`<svg class="chart" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
      ${svg`<path class="start" d="M0 20H100" /><path class="area" d="M100,20 ${line.join(" ")} 0,20Z" /><path class="line" d="M${line.join(" ")}" />`}
    </svg>`;
  });
  return {
    from,
    lines: Object.fromEntries(VALUES.map((value, n) => [value, lines[n]])) as Record<
      SoulValue,
      TemplateResult
    >,
  };
}
