import { mdiAlertOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { Format } from "./format";
import type { Hass } from "./hass";
import { icon } from "./parts";
import { translate } from "./translate";

const DAY_MINUTES = 24 * 60;
const UNLIKELY_MINUTES = 16 * 60;

/** Between two times of day, in minutes. An `until` that is not after `from` is the next day's. */
export const lengthOf = (from: number, until: number): number =>
  until - from + (until > from ? 0 : DAY_MINUTES);

/** Whether it runs overnight and for so long that its ends were probably mixed up. */
export const isUnlikely = (from: number, until: number): boolean =>
  until <= from && lengthOf(from, until) >= UNLIKELY_MINUTES;

/** The line beneath a From and an Until, which says how long that is. */
export function spanNote(hass: Hass, from: number, until: number): TemplateResult {
  const length = new Format(hass).length(lengthOf(from, until));
  const unlikely = isUnlikely(from, until);
  const key = unlikely ? "unlikely" : until > 0 && until <= from ? "overnight" : "";
  return html`<p class="span ${key}" role="status">
    ${unlikely ? icon(mdiAlertOutline) : nothing}${key ? translate(hass.language, `common.span.${key}`, { length }) : length}
  </p>`;
}
