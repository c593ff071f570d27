import { mdiLightningBolt } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Pressure, Pulse } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { icon } from "../../shared/parts";
import { portrait, portraitStyles } from "../../shared/portrait";
import { alarm, alarmStyles } from "./alarm";
import { PRESSURES } from "./types";

const BEAT_SECONDS = { calm: 3, roused: 1.4 };
const ROUSED_FROM = 0.8; // of the way to a threshold

/** The portrait with its heartbeat, and each pressure rising toward its threshold. */
@customElement("tomte-pulse-vitals")
export class Vitals extends TomteElement {
  static override styles = [
    TomteElement.styles,
    portraitStyles,
    alarmStyles,
    css`
      :host { display: grid; gap: 20px; }
      .self { display: flex; align-items: center; gap: 20px; padding: 8px 0 0 6px; }
      .heart { position: relative; flex: none; width: 96px; }
      .heart::before {
        content: ""; position: absolute; inset: 0; border-radius: 50%; background: var(--ember); opacity: 0;
        animation: beat var(--beat) ease-out infinite;
      }
      .portrait { position: relative; }
      @keyframes beat {
        0%, 24% { scale: 1; opacity: 0.4; }
        23% { scale: 1.1; opacity: 0.15; }
        80%, 100% { scale: 1.24; opacity: 0; }
      }
      .mood { font-size: 1.7em; line-height: 1.25; }
      .energy { display: flex; align-items: center; gap: 6px; margin: 8px 0 0 -3px; font-size: 0.88em; }
      .energy .icon { width: 16px; height: 16px; color: var(--amber); }
      .bar { flex: 1; max-width: 140px; height: 6px; margin-left: 2px; border-radius: 3px; background: var(--well); }
      .bar i { display: block; height: 100%; border-radius: inherit; background: var(--amber); transition: width 1s; }
      .jars { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; }
      .jars button {
        display: grid; justify-items: center; gap: 0; padding: 6px 0; border-radius: var(--radius);
        color: var(--text); font-size: 0.86em; font-weight: 400;
      }
      .jars button:is(:hover, [aria-pressed="true"]) { background: var(--well); }
      .jars b { margin-top: 6px; font-size: 1.1em; font-weight: 500; font-variant-numeric: tabular-nums; }
      .jar { position: relative; width: min(40px, 11cqw); height: 88px; }
      .glass {
        position: absolute; inset: 0; overflow: hidden; border-radius: 12px;
        background: color-mix(in srgb, var(--hue) 14%, transparent);
      }
      .glass i { position: absolute; inset: auto 0 0; min-height: 3px; background: var(--hue); transition: height 1s; }
      .line { position: absolute; inset: auto -5px; border-top: 2px dotted color-mix(in srgb, var(--text) 75%, transparent); translate: 0 1px; }
      .concern { --hue: var(--ember); }
      .desire { --hue: var(--berry); }
      .thought { --hue: var(--dusk); }
      .contact { --hue: var(--lake); }
      .social_debt { --hue: var(--moss); }
      @container (max-width: 360px) {
        .jars button { font-size: 0.78em; }
      }
      @container (min-width: 700px) {
        .jar { width: 52px; height: 120px; }
      }
      .caption { margin-top: 6px; text-align: center; text-wrap: balance; }
    `,
  ];

  @property({ attribute: false }) pulse!: Pulse;
  @property({ attribute: false }) alarms: string[] = [];
  @property({ attribute: false }) dreaming: number | null = null;
  @property({ attribute: false }) pressures = true;
  @state() private explained?: Pressure;

  protected override render(): TemplateResult {
    const { mood, energy } = this.pulse;
    // An alarm stands in the portrait's place, since a content face beside smoke would mislead.
    if (this.alarms.length)
      return html`${alarm(this.t("pulse.alarm"), this.alarms)}${this.pressures ? this.jars() : nothing}`;
    const beat = BEAT_SECONDS[this.isRoused() ? "roused" : "calm"];
    return html`<div class="self">
        <div class="heart" style=${styleMap({ "--beat": `${beat}s` })}>
          ${portrait(this.dreaming === null ? mood : "tired")}
        </div>
        <div class="grow">
          <p class="mood">${this.t(`pulse.moods.${mood}`)}</p>
          <p class="muted">${this.doing()}</p>
          <p class="energy muted">
            ${icon(mdiLightningBolt)} ${this.t("pulse.energy", { level: this.format.percent(energy) })}
            <span class="bar"><i style=${styleMap({ width: `${100 * energy}%` })}></i></span>
          </p>
        </div>
      </div>
      ${this.pressures ? this.jars() : nothing}`;
  }

  private isRoused(): boolean {
    const { pressures, thresholds } = this.pulse;
    // The wish for contact can stand above its line for days, with nothing to be done about it.
    return PRESSURES.some((p) => p !== "contact" && pressures[p] >= ROUSED_FROM * (thresholds[p] ?? 2));
  }

  private doing(): string {
    const { quiet, quiet_until, quiet_until_roughly, proactive, breaker, hushed_until } = this.pulse;
    if (this.dreaming !== null) return this.t("pulse.doing.dreaming");
    if (hushed_until) return this.t("pulse.doing.hushed", { time: this.format.soon(hushed_until) });
    if (quiet_until && proactive) {
      const key = quiet_until_roughly ? "quiet_until_roughly" : "quiet_until";
      return this.t(`pulse.doing.${key}`, { time: this.format.time(quiet_until) });
    }
    return this.t(`pulse.doing.${quiet ? "quiet" : proactive ? (breaker ?? "watching") : "reserved"}`);
  }

  private jars(): TemplateResult {
    return html`<div>
      <div class="jars">${PRESSURES.map((pressure) => this.jar(pressure))}</div>
      <small class="caption" aria-live="polite">${this.t(`pulse.about.${this.explained ?? "all"}`)}</small>
    </div>`;
  }

  private jar(pressure: Pressure): TemplateResult {
    const level = this.pulse.pressures[pressure];
    const threshold = this.pulse.thresholds[pressure];
    const name = this.t(`pulse.pressures.${pressure}`);
    const shown = this.format.percent(level);
    const label = threshold
      ? this.t("pulse.toward", { name, level: shown, threshold: this.format.percent(threshold) })
      : `${name}: ${shown}`;
    const explain = () => {
      this.explained = this.explained === pressure ? undefined : pressure;
    };
    return html`<button class=${pressure} aria-label=${label} aria-pressed=${this.explained === pressure} @click=${explain}>
      <span class="jar">
        <span class="glass"><i style=${styleMap({ height: `${100 * level}%` })}></i></span>
        ${threshold ? html`<span class="line" style=${styleMap({ bottom: `${100 * threshold}%` })}></span>` : nothing}
      </span>
      <b>${shown}</b><span class="muted">${name}</span>
    </button>`;
  }
}
