import { css, html, nothing, svg, type TemplateResult } from "lit";
import type { Mood } from "./answers";

const CAPS: Record<Mood, { path: string; bell: [number, number] }> = {
  content: { path: "M25 62C33 42 42 17 58 14c6-1 11 4 14 8-7-2-11 2-10 9 2 11 8 21 13 31", bell: [73, 24] },
  cheerful: { path: "M25 62C33 44 41 24 53 15c4-3 8-4 12-4-5 5-6 11-4 19 3 12 9 22 14 32", bell: [67, 11] },
  tired: { path: "M25 62C32 44 38 22 55 20c13-1 22 11 25 25-5-7-10-11-15-10 2 9 6 18 10 27", bell: [80, 47] },
  hurt: { path: "M75 62C68 44 62 22 45 20c-13-1-22 11-25 25 5-7 10-11 15-10-2 9-6 18-10 27", bell: [20, 47] },
};

/** Tomte, whose cap shows the mood. The colours are those of the brand's icon, whatever the theme. */
export function portrait(mood: Mood = "content"): TemplateResult {
  const { path, bell } = CAPS[mood] ?? CAPS.content;
  const cheeks = svg`<circle cx="38" cy="65" r="3.4"/><circle cx="62" cy="65" r="3.4"/>`;
  return html`<svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="#3d5a6c" d="M29 61C20 74 17 88 17 100h66c0-12-3-26-12-39z"></path>
    <path fill="#fffaf1" d="M30 58c-1 16 8 27 20 35 12-8 21-19 20-35z"></path>
    <g fill="#f5b9b0">${mood === "cheerful" ? cheeks : nothing}</g>
    <ellipse fill="#f0a886" cx="50" cy="63" rx="6.8" ry="5.8"></ellipse>
    <path fill="#d2382f" stroke="#d2382f" stroke-width="2.5" stroke-linejoin="round" d="${path}Q50 52 ${mood === "hurt" ? 75 : 25} 62z"></path>
    <circle fill="#f0b74b" cx=${bell[0]} cy=${bell[1]} r="4"></circle>
  </svg>`;
}

export const portraitStyles = css`
  .portrait {
    display: block; border-radius: 50%;
    background: linear-gradient(#fdeccb, #f8d3a6);
  }
  :host([dark]) .portrait { background: linear-gradient(#2c2f52, #574a63); }
`;
