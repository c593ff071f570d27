import { mdiCalendarClock } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import type { Week } from "../../shared/answers";
import { TomteCard } from "../../shared/card";
import { registerCard } from "../../shared/register";
import type { Verdict } from "./routines";
import { DAY_MINUTES, hoursOf, type RhythmConfig, type Selection } from "./types";
import "./hours";
import "./map";
import "./routines";
import type { HoursForm } from "./hours";

const A_NAP = { from: 13, until: 15 };

class RhythmCard extends TomteCard<Week, RhythmConfig> {
  static override styles = [
    TomteCard.styles,
    css`
      :host { --hue: var(--amber); }
      header button { margin-right: -8px; padding: 0 12px; }
      .source { margin: -4px 0 14px; }
    `,
  ];

  protected readonly topic = "rhythm";
  protected readonly icon = mdiCalendarClock;
  @state() private selection?: Selection;
  @state() private opened?: string;
  @query("tomte-rhythm-hours") private form?: HoursForm;
  @query("header button") private opener?: HTMLElement;

  protected load(): Promise<Week> {
    return this.ask("rhythm/read");
  }

  protected override actions(week: Week): TemplateResult | typeof nothing {
    if (!week.marks) return nothing;
    const flip = async () => {
      this.selection = this.selection ? undefined : { days: [Math.floor(week.now / DAY_MINUTES)], ...A_NAP };
      await this.updateComplete;
      await this.form?.updateComplete;
      this.form?.focus();
    };
    return html`<button aria-expanded=${Boolean(this.selection)} @click=${flip}>${this.t("rhythm.correct")}</button>`;
  }

  protected content(week: Week): TemplateResult {
    const source = week.source === "learned" && !week.days ? "learned_lately" : week.source;
    return html`<div>
        <p class="source muted">${this.t(`rhythm.sources.${source}`, { count: week.days })}</p>
        <tomte-rhythm-map
          .hass=${this.hass}
          .week=${week}
          .selection=${this.selection}
          .lit=${this.opened}
          @choose=${this.choose}
        ></tomte-rhythm-map>
      </div>
      ${
        this.selection
          ? html`<tomte-rhythm-hours
              .hass=${this.hass}
              .selection=${this.selection}
              .marks=${week.marks}
              .busy=${this.busy}
              @choose=${this.choose}
              @correct=${this.correctHours}
            ></tomte-rhythm-hours>`
          : nothing
      }
      ${
        this.config.routines === false
          ? nothing
          : html`<tomte-rhythm-routines
              .hass=${this.hass}
              .routines=${week.routines}
              .opened=${this.opened}
              @open=${this.open}
              @correct=${this.correctRoutine}
            ></tomte-rhythm-routines>`
      }`;
  }

  private choose({ detail }: CustomEvent<Selection | null>): void {
    if (detail) this.selection = detail;
    else this.closeForm();
  }

  private closeForm(): void {
    this.selection = undefined;
    this.opener?.focus({ preventScroll: true });
  }

  private open({ detail }: CustomEvent<string | null>): void {
    this.opened = detail ?? undefined;
  }

  private async correctHours({ detail: quiet }: CustomEvent<boolean | null>): Promise<void> {
    const hours = this.selection ? hoursOf(this.selection) : [];
    if (await this.act(() => this.ask("rhythm/quiet", { hours, quiet }))) this.closeForm();
  }

  private async correctRoutine({ detail }: CustomEvent<Verdict>): Promise<void> {
    if (await this.act(() => this.ask("rhythm/routine", { ...detail }))) this.opened = undefined;
  }
}

registerCard("rhythm", RhythmCard, [{ name: "routines", selector: { boolean: {} }, default: true }]);
