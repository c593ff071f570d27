import { mdiCalendarOutline, mdiClockOutline } from "@mdi/js";
import { css, unsafeCSS } from "lit";

const maskOf = (path: string) =>
  unsafeCSS(
    `url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${path}"/></svg>') center / contain no-repeat`,
  );

/** Surfaces, text and buttons come from the theme. Tomte adds a few hues, each with one meaning. */
export const theme = css`
  :host {
    --text: var(--primary-text-color);
    --muted: var(--secondary-text-color);
    --line: var(--divider-color);
    --surface: var(--card-background-color);
    --well: color-mix(in srgb, var(--text) 5%, transparent);
    --accent: var(--primary-color);
    --link: color-mix(in srgb, var(--accent) 72%, var(--text));
    --ember: var(--tomte-ember-color, #d4572f);
    --amber: var(--tomte-amber-color, #d68a0c);
    --moss: var(--tomte-moss-color, #3f8f63);
    --lake: var(--tomte-lake-color, #2b86a6);
    --dusk: var(--tomte-dusk-color, #6563c4);
    --berry: var(--tomte-berry-color, #bd4f84);
    --hue: var(--ember);
    --speech: color-mix(in srgb, var(--amber) 16%, transparent);
    --radius: 12px;
    display: block;
    color: var(--text);
    color-scheme: light;
    font-size: var(--ha-font-size-m, 14px);
    line-height: 1.45;
  }
  :host([dark]) {
    --well: color-mix(in srgb, var(--text) 7%, transparent);
    --ember: var(--tomte-ember-color, #f2875f);
    --amber: var(--tomte-amber-color, #edb650);
    --moss: var(--tomte-moss-color, #72c295);
    --lake: var(--tomte-lake-color, #64b9d6);
    --dusk: var(--tomte-dusk-color, #9d9bf0);
    --berry: var(--tomte-berry-color, #e888b4);
    --speech: color-mix(in srgb, var(--ember) 16%, transparent);
    color-scheme: dark;
  }
  * { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  h2, h3, p, ul, ol, figure { margin: 0; padding: 0; }
  ul, ol { list-style: none; }
  h3 { margin-bottom: 8px; color: var(--muted); font-size: 0.93em; font-weight: 500; }
  p, li { overflow-wrap: anywhere; }
  small { display: block; color: var(--muted); font-size: 0.88em; }
  strong { font-weight: 500; }
  .muted { color: var(--muted); }
  .icon { flex: none; width: 20px; height: 20px; fill: currentColor; }
  .row { display: flex; align-items: center; gap: 12px; min-height: 40px; }
  .grow { flex: 1; min-width: 0; }
  .well { padding: 12px 14px; border-radius: var(--radius); background: var(--well); }
  .badge {
    display: grid; flex: none; place-items: center; width: 36px; height: 36px; border-radius: 50%;
    background: color-mix(in srgb, var(--hue) 16%, transparent); color: var(--hue);
  }
  .chip {
    display: inline-flex; align-items: center; gap: 4px; padding: 2px 10px; border-radius: 99px;
    background: var(--well); color: var(--muted); font-size: 0.88em;
  }
  .chip .icon { width: 14px; height: 14px; }
  .span { display: flex; gap: 8px; color: var(--muted); }
  .span.unlikely { color: var(--text); }
  .span .icon { color: var(--amber); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; transition: none !important; }
  }
`;

export const controls = css`
  button, .button {
    display: inline-flex; flex: none; align-items: center; justify-content: center; gap: 6px;
    max-width: 100%; min-height: 40px; padding: 0 16px; border: 0; border-radius: 20px; background: none; color: var(--link);
    font: inherit; font-weight: 500; text-decoration: none; cursor: pointer; transition: background 0.15s;
    touch-action: manipulation;
  }
  button:hover, .button:hover { background: color-mix(in srgb, currentColor 10%, transparent); }
  button:disabled { opacity: 0.45; pointer-events: none; }
  .tonal { background: color-mix(in srgb, currentColor 12%, transparent); }
  .tonal:hover { background: color-mix(in srgb, currentColor 20%, transparent); }
  .filled, .filled:hover { background: var(--link); color: var(--surface); }
  .filled:hover { filter: brightness(1.08); }
  .danger { --link: color-mix(in srgb, var(--error-color) 85%, var(--text)); }
  .round { width: 40px; padding: 0; }
  .round:not(.filled) { color: var(--muted); }
  .buttons { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 8px; }
  input, textarea, select {
    min-width: 0; min-height: 40px; padding: 8px 12px; border: 1px solid var(--line); border-radius: 10px;
    background: var(--surface); color: inherit; font: inherit;
  }
  @media (pointer: coarse) {
    input, textarea, select { font-size: 16px; }
  }
  /* The browser's own icon is black under a dark theme that does not declare itself dark. */
  ::-webkit-calendar-picker-indicator { background: currentColor; mask: ${maskOf(mdiCalendarOutline)}; }
  [type="time"]::-webkit-calendar-picker-indicator { mask: ${maskOf(mdiClockOutline)}; }
  textarea { width: 100%; resize: vertical; }
  :is(input, textarea, select):focus-visible { outline-offset: -1px; }
  [role="switch"] {
    flex: none; width: 44px; min-height: 24px; height: 24px; margin: 0; padding: 3px; border: 0;
    border-radius: 12px; background: color-mix(in srgb, var(--text) 28%, transparent); appearance: none;
    cursor: pointer; transition: background 0.15s;
  }
  [role="switch"]::before {
    content: ""; display: block; width: 18px; height: 18px; border-radius: 50%; background: #fff;
    transition: translate 0.15s;
  }
  [role="switch"]:checked { background: var(--accent); }
  [role="switch"]:checked::before { translate: 20px; }
  input[role="switch"]:focus-visible { outline-offset: 2px; }
  .segments { display: flex; padding: 3px; border-radius: 20px; background: var(--well); }
  .segments label { position: relative; flex: 1 1 auto; }
  .segments input { position: absolute; inset: 0; width: 100%; min-height: 0; margin: 0; opacity: 0; cursor: pointer; }
  .segments span {
    display: block; padding: 7px 12px; border-radius: 17px; color: var(--muted); font-weight: 500;
    text-align: center; white-space: nowrap;
  }
  .segments :checked + span {
    background: color-mix(in srgb, var(--accent) 16%, var(--surface)); color: var(--link);
  }
  .segments :focus-visible + span { outline: 2px solid var(--accent); }
  .confirm { display: grid; gap: 8px; padding: 12px 14px; border-radius: var(--radius); background: var(--well); }
  .empty { display: grid; justify-items: center; gap: 6px; padding: 24px 8px; text-align: center; }
  .empty > .icon { width: 40px; height: 40px; color: var(--muted); opacity: 0.6; }
  .empty strong { font-size: 1.1em; }
  .empty p { max-width: 38ch; margin-bottom: 6px; color: var(--muted); }
  .loading { display: grid; gap: 12px; padding: 8px 0; animation: shimmer 1.2s ease-in-out infinite alternate; }
  .loading i { height: 16px; border-radius: 8px; background: var(--well); }
  .loading i:first-child { height: 96px; border-radius: var(--radius); }
  .loading i:last-child { width: 60%; }
  @keyframes shimmer { to { opacity: 0.4; } }
`;

/** The card around the content. `@container (min-width: 600px)` asks how wide the card is. */
export const frame = css`
  :host { container-type: inline-size; }
  ha-card { display: block; height: 100%; }
  :host([sample]) { max-height: 340px; overflow: hidden; mask-image: linear-gradient(#000 85%, transparent); }
  ha-card:not(:defined) {
    border: 1px solid var(--line); border-radius: var(--ha-card-border-radius, 12px);
    background: var(--ha-card-background, var(--surface));
  }
  header { display: flex; align-items: center; gap: 12px; min-height: 64px; padding: 12px 16px; }
  header h2 { flex: 1 1 auto; max-width: calc(100% - 48px); font-size: 1.15em; font-weight: 500; overflow-wrap: break-word; }
  header h2 ~ :not(.round) { flex: 0 1 auto; line-height: 1.2; text-align: end; }
  .content { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; padding: 0 16px 16px; }
  .notice {
    position: sticky; bottom: 16px; z-index: 1; display: flex; align-items: center; gap: 10px;
    margin: 0 16px 16px; padding: 4px 4px 4px 12px; border-radius: var(--radius);
    background: color-mix(in srgb, var(--error-color) 14%, var(--surface));
  }
  .notice > .icon { color: var(--error-color); }
  .notice span { flex: 1; overflow-wrap: anywhere; }
`;
