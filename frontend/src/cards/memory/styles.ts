import { css } from "lit";

/** More hues than the theme has, since a household has more themes than six. */
const hues = css`
  :host {
    --clay: #b9713f; --teal: #1d968c; --orchid: #9a58bd; --olive: #82922b; --sky: #4a7fdb; --rose: #d9626f;
    --stone: #7d8794;
  }
  :host([dark]) {
    --clay: #dfa578; --teal: #58cfc2; --orchid: #c99ae8; --olive: #bccb68; --sky: #86aef7; --rose: #f59aa2;
    --stone: #a3adba;
  }
`;

/** A star beside its name. `--hue` is its colour. */
const marks = css`
  .mark { flex: none; width: 10px; height: 10px; border-radius: 50%; background: var(--hue); }
  .mark.faded { opacity: 0.45; }
  .mark.archived { border: 1.5px solid var(--hue); background: none; }
  .mark.private { outline: 1px dashed var(--hue); outline-offset: 1.5px; }
  .mark.pinned { background: radial-gradient(transparent 22%, var(--hue) 30%); }
  .mark.taught { border-radius: 1px; }
  .mark.scar {
    --hue: var(--ember);
    border-radius: 0; scale: 1.5;
    clip-path: polygon(50% 0, 61% 39%, 100% 50%, 61% 61%, 50% 100%, 39% 61%, 0 50%, 39% 39%);
  }
  button.star {
    justify-content: flex-start; gap: 12px; width: calc(100% + 16px); margin: 0 -8px; padding: 4px 8px 4px 10px;
    border-radius: 10px; color: var(--text); font-weight: 400; text-align: start; overflow-wrap: anywhere;
  }
`;

export const skyStyles = [
  hues,
  css`
    :host {
      position: relative; overflow: hidden; border-radius: var(--radius);
      background: radial-gradient(ellipse at 50% 40%, transparent 30%, color-mix(in srgb, var(--dusk) 7%, transparent));
    }
    :host([dark]) { background: radial-gradient(ellipse at 50% 40%, rgb(20 24 48 / 55%), rgb(4 5 14 / 65%)); }
    .glass, canvas { position: absolute; inset: 0; width: 100%; height: 100%; }
    canvas { will-change: transform, opacity; }
    .spare { opacity: 0; }
    .glass { border-radius: inherit; cursor: grab; touch-action: pan-y; user-select: none; }
    .glass:focus-visible { outline-offset: -2px; }
    .glass:active { cursor: grabbing; }
    .glass.pointing { cursor: pointer; }
    .glass.held { touch-action: none; }
    .zoom {
      position: absolute; right: 6px; bottom: 6px; display: flex; border-radius: 20px;
      background: color-mix(in srgb, var(--surface) 60%, transparent);
    }
  `,
];

export const detailStyles = [
  hues,
  marks,
  css`
    :host { display: grid; align-content: start; gap: 16px; }
    .top { align-items: flex-start; margin: 0 -8px -12px 0; scroll-margin: 72px 0 160px; }
    .top .mark { margin: 15px 0 0 2px; }
    h3.name { margin: 8px 0 0; outline: 0; color: var(--text); font-size: 1.15em; overflow-wrap: anywhere; }
    .words { white-space: pre-line; }
    .chips { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 10px; }
    section h3 { margin-bottom: 2px; }
    .why li { position: relative; }
    .why li + li::before {
      content: ""; position: absolute; top: -11px; left: 6px; height: 22px; border-left: 1.5px solid var(--line);
    }
    figure { margin-top: 6px; padding-left: 12px; border-left: 2px solid color-mix(in srgb, var(--hue) 60%, transparent); }
    blockquote { margin: 0; white-space: pre-line; overflow-wrap: anywhere; }
    .deeds { display: flex; flex-wrap: wrap; gap: 0 4px; margin: -6px -10px; }
    .deeds button { padding: 0 10px; }
    .deeds .icon { width: 18px; height: 18px; }
    form, form label { display: grid; gap: 8px; }
    form label { gap: 2px; }
  `,
];

export const cardStyles = [
  hues,
  marks,
  css`
    :host { --hue: var(--lake); }
    .content { gap: 12px; }
    .search { position: relative; display: flex; align-items: center; }
    .search > .icon { position: absolute; left: 12px; color: var(--muted); pointer-events: none; }
    .search input { flex: 1; padding-left: 40px; border-color: transparent; border-radius: 20px; background: var(--well); }
    .stage { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px 20px; }
    tomte-memory-sky { height: var(--height, 380px); }
    aside { min-width: 0; }
    aside.found { order: -1; max-height: 240px; margin: 0 -8px; padding: 0 8px; overflow: hidden auto; }
    aside > p { padding: 8px 0; }
    .legend { display: flex; flex-wrap: wrap; gap: 4px 12px; color: var(--muted); font-size: 0.88em; }
    .legend li { display: flex; align-items: center; gap: 6px; --hue: var(--stone); }
    .legend .mark { width: 8px; height: 8px; }
    .legend .key { flex: 1 1 100%; }
    .stage:has(aside) + .legend { display: none; }
    @container (min-width: 700px) {
      .stage:has(aside) { grid-template-columns: minmax(0, 1fr) 320px; }
      tomte-memory-sky { height: var(--height, 520px); }
      .stage:has(aside) + .legend { display: flex; }
      .legend .key { flex-basis: auto; }
      .stage aside { order: 0; max-height: var(--height, 520px); margin: 0 -10px; padding: 0 10px; overflow: hidden auto; }
    }
  `,
];
