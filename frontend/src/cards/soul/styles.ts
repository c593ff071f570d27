import { css } from "lit";

export const styles = css`
  :host { --hue: var(--moss); }
  .purpose { font-family: Georgia, "Noto Serif", serif; font-size: 1.2em; line-height: 1.35; }
  .values { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; margin-bottom: 8px; }
  .values .well { padding-bottom: 8px; }
  .values p { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; column-gap: 8px; }
  .values strong { color: var(--hue); font-size: 1.25em; font-variant-numeric: tabular-nums; }
  .chart { display: block; width: 100%; height: 52px; margin-top: 4px; overflow: visible; }
  .chart path { fill: none; vector-effect: non-scaling-stroke; }
  .chart .start { stroke: var(--line); stroke-dasharray: 2 3; }
  .chart .area { fill: var(--hue); opacity: 0.16; }
  .chart .line { stroke: var(--hue); stroke-width: 2; stroke-linejoin: round; stroke-linecap: round; }
  .columns, .side { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 20px; }
  .habits li + li, .sitting + .sitting { border-top: 1px solid var(--line); }
  .habits li, summary { padding: 8px 0; }
  .habits .round { margin-right: -8px; }
  .habits .confirm { margin-top: 8px; }
  .habits small span { white-space: nowrap; }
  .habits small .icon { width: 13px; height: 13px; margin-right: 2px; vertical-align: -2px; }
  summary { border-radius: 6px; list-style: none; cursor: pointer; }
  summary::-webkit-details-marker { display: none; }
  summary > .icon:last-child { color: var(--muted); transition: rotate 0.15s; }
  [open] > summary > .icon:last-child { rotate: 180deg; }
  .sitting + button { margin-left: -12px; padding: 0 12px; }
  .badge.idle { --hue: var(--muted); }
  .minutes { display: grid; gap: 10px; padding: 4px 0 12px; }
  .voices { display: grid; gap: 8px; }
  .voices li { display: flex; gap: 10px; }
  .voices .icon { margin-top: 1px; color: var(--muted); }
  .voices .counts.yes .icon { color: var(--moss); }
  .voices .counts:is(.no, .veto) .icon { color: var(--ember); }
  .voices small { display: inline; margin-left: 4px; }
  .rules { padding-left: 18px; list-style: disc; }
  @container (min-width: 700px) {
    .values { grid-template-columns: repeat(4, minmax(0, 1fr)); }
    .chart { height: 72px; }
    .columns { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); column-gap: 32px; }
  }
`;
