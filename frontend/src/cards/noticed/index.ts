import { mdiChevronDown, mdiEyeOutline, mdiLockOutline } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { ObservationList, ObservationView } from "../../shared/answers";
import { type CardConfig, TomteCard } from "../../shared/card";
import { emptyState, icon } from "../../shared/parts";
import { registerCard } from "../../shared/register";
import { knows } from "../../shared/translate";
import "./plot";

const OBSERVATIONS = 4;

interface NoticedConfig extends CardConfig {
  observations?: number;
}

/** What Tomte has noticed lately, each with the figures that it rests on. */
class NoticedCard extends TomteCard<ObservationList, NoticedConfig> {
  static override styles = [
    TomteCard.styles,
    css`
      :host { --hue: var(--lake); }
      .list { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr)); gap: 12px; }
      article { display: flex; flex-direction: column; gap: 10px; min-width: 0; padding-bottom: 4px; }
      article:not(:has(details)) { padding-bottom: 14px; }
      .about { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 8px; margin-bottom: -6px; }
      h3 { flex: 1 1 auto; margin: 0; }
      summary.row { gap: 4px; width: fit-content; border-radius: 6px; color: var(--link); font-weight: 500; list-style: none; cursor: pointer; }
      summary::-webkit-details-marker { display: none; }
      [open] summary .icon { rotate: 180deg; }
      details { margin-top: -6px; }
      details p { margin-bottom: 10px; color: var(--muted); }
      .content > button { justify-self: start; margin: -12px 0 -4px; }
    `,
  ];

  protected readonly topic = "noticed";
  protected readonly icon = mdiEyeOutline;
  @state() private unfolded = false;

  protected load(): Promise<ObservationList> {
    return this.ask("noticed/read", { language: this.hass.language });
  }

  protected content({ observations }: ObservationList): TemplateResult {
    if (!observations.length) {
      return emptyState(this.icon, this.t("noticed.empty"), this.t("noticed.empty_hint"));
    }
    const folded = observations.slice(0, Math.max(1, Number(this.config.observations) || OBSERVATIONS));
    const hidden = observations.length - folded.length;
    const fold = () => {
      this.unfolded = !this.unfolded;
    };
    const more = html`<button aria-expanded=${this.unfolded} @click=${fold}>
      ${this.unfolded ? this.t("common.fewer") : this.t("common.more", { count: hidden })}
    </button>`;
    return html`<div class="list">
        ${repeat(
          this.unfolded ? observations : folded,
          ({ id }) => id,
          (observation) => this.observation(observation),
        )}
      </div>
      ${hidden ? more : nothing}`;
  }

  private observation(observation: ObservationView): TemplateResult {
    const { time, text, grounds, plot } = observation;
    const title = this.titleOf(observation);
    const why = html`<details>
      <summary class="row">${this.t("noticed.grounds")}${icon(mdiChevronDown)}</summary>
      <p>${grounds}</p>
    </details>`;
    return html`<article class="well" aria-label=${title}>
      <div class="about">
        <h3>${title}</h3>
        ${observation.private ? html`<span class="chip">${icon(mdiLockOutline)}${this.t("common.private")}</span>` : nothing}
        <small>${this.format.relative(time)}</small>
      </div>
      <p>${text}</p>
      ${plot ? html`<tomte-noticed-plot .hass=${this.hass} .plot=${plot}></tomte-noticed-plot>` : nothing}
      ${grounds ? why : nothing}
    </article>`;
  }

  /** A weekly note speaks of "last week" for as long as it is kept, so its title says which. */
  private titleOf({ kind, plot }: ObservationView): string {
    const monday = kind === "weekly" && plot?.evidence.first;
    if (!monday) return this.t(knows(`noticed.kinds.${kind}`) ? `noticed.kinds.${kind}` : "noticed.title");
    const date = this.format.of(monday, { day: "numeric", month: "long", timeZone: "UTC" });
    return this.t("noticed.week", { date });
  }
}

registerCard("noticed", NoticedCard, [
  { name: "observations", selector: { number: { min: 1, max: 20, mode: "box" } }, default: OBSERVATIONS },
]);
