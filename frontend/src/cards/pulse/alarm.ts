import { mdiAlarmLightOutline } from "@mdi/js";
import { css, html, type TemplateResult } from "lit";
import { icon } from "../../shared/parts";

export const alarmStyles = css`
  .alarm {
    display: flex; align-items: center; gap: 20px; min-height: 104px;
    background: color-mix(in srgb, var(--error-color) 18%, transparent);
  }
  .alarm .icon { width: 56px; height: 56px; color: var(--error-color); }
  .alarm p:first-child { font-size: 1.7em; line-height: 1.25; }
`;

export const alarm = (title: string, texts: string[]): TemplateResult =>
  html`<div class="alarm well" role="alert">
    ${icon(mdiAlarmLightOutline)}
    <div class="grow">${[title, ...texts].map((text) => html`<p>${text}</p>`)}</div>
  </div>`;
