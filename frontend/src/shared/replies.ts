/** Words that can be said with a tap: suggestions, and the answers to a question. */

import { css, html, nothing, type TemplateResult } from "lit";
import type { Suggestion, Suggestions } from "./answers";
import type { Hass } from "./hass";

export const replyStyles = css`
  .replies { display: flex; flex-wrap: wrap; gap: 8px; }
  .replies button { flex: initial; padding-block: 6px; font-weight: 400; overflow-wrap: anywhere; }
`;

export const replies = (
  label: string,
  texts: readonly string[],
  press: (text: string) => unknown,
): TemplateResult | typeof nothing =>
  texts.length
    ? html`<div class="replies" role="group" aria-label=${label}>
        ${texts.map((text) => html`<button class="tonal" type="button" @click=${() => press(text)}>${text}</button>`)}
      </div>`
    : nothing;

/** What works in this home. Whoever may only look gets none. */
export const suggestionsFor = (hass: Hass, place: "chat" | "agenda"): Promise<Suggestion[]> =>
  hass.callWS<Suggestions>({ type: "tomte/suggestions", place, language: hass.language }).then(
    ({ suggestions }) => suggestions,
    () => [],
  );
