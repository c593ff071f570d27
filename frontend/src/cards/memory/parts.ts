import { html, nothing, type TemplateResult } from "lit";
import type { Star } from "../../shared/answers";
import type { Palette } from "./palette";

const STATES = ["archived", "faded", "private", "pinned"] as const;

/** A star as the sky draws it. */
export const mark = (star: Star, palette: Palette): TemplateResult => {
  const shape = star.kind === "scar" || star.kind === "taught" ? star.kind : "";
  const states = STATES.filter((state) => star[state]).join(" ");
  return html`<i class="mark ${shape} ${states}" style="--hue: var(--${palette.of(star)})"></i>`;
};

export const starButton = (
  star: Star,
  palette: Palette,
  hint: string,
  choose: () => unknown,
): TemplateResult =>
  html`<button class="star" type="button" @click=${choose}>
    ${mark(star, palette)}
    <span class="grow">${star.name}${hint ? html`<small>${hint}</small>` : nothing}</span>
  </button>`;
