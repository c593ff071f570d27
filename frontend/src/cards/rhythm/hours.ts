import { mdiClose } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Week } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { iconButton } from "../../shared/parts";
import { spanNote } from "../../shared/span";
import { hoursOf, type Selection, startingAt } from "./types";

/** The form that corrects quiet hours. It fires `choose` with a `Selection` or null, and `correct`. */
@customElement("tomte-rhythm-hours")
export class HoursForm extends TomteElement {
  static override styles = [
    TomteElement.styles,
    css`
      .well { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; padding-top: 4px; }
      .row .round { margin-right: -8px; }
      .fields { display: flex; flex-wrap: wrap; gap: 12px 24px; margin-top: -8px; }
      .days { display: flex; flex: 1 1 280px; gap: 4px; min-width: 0; max-width: 380px; }
      .days button { flex: 1; min-width: 0; padding: 0; background: var(--surface); color: var(--muted); font-size: 0.9em; }
      .days [aria-pressed="true"] { background: var(--link); color: var(--surface); }
      .times, .times label { display: flex; align-items: center; gap: 8px; }
      .times { flex-wrap: wrap; }
      .buttons { justify-content: flex-start; }
    `,
  ];

  @property({ attribute: false }) selection!: Selection;
  @property({ attribute: false }) marks!: Week["marks"];
  @property({ attribute: false }) busy = false;

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".days button")?.focus();
  }

  protected override render(): TemplateResult {
    const hours = hoursOf(this.selection);
    const verdict = (key: string, quiet: boolean | null, look: string) =>
      html`<button class=${look} ?disabled=${this.busy || !hours.length} @click=${() => this.fire("correct", quiet)}>
        ${this.t(`rhythm.hours.${key}`)}
      </button>`;
    const close = () => this.fire("choose", null);
    return html`<div class="well" @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close()}>
      <div class="row">
        <strong class="grow">${this.t("rhythm.hours.title")}</strong>
        ${iconButton(mdiClose, this.t("common.close"), close)}
      </div>
      <div class="fields">
        <div class="days" role="group" aria-label=${this.t("rhythm.hours.days")}>
          ${this.format.week().map((day) => this.day(day))}
        </div>
        <div class="times">${this.hour("from", 0)} ${this.hour("until", 1)}</div>
      </div>
      ${spanNote(this.hass, 60 * this.selection.from, 60 * this.selection.until)}
      <div class="buttons">
        ${verdict("quiet", true, "filled")} ${verdict("open", false, "tonal")}
        ${hours.some((hour) => this.marks?.[hour] !== undefined) ? verdict("restore", null, "") : nothing}
      </div>
    </div>`;
  }

  private day(day: number): TemplateResult {
    const { days } = this.selection;
    const chosen = days.includes(day);
    const flip = () => this.change({ days: chosen ? days.filter((each) => each !== day) : [...days, day] });
    return html`<button aria-pressed=${chosen} aria-label=${this.format.weekday(day, "long")} @click=${flip}>
      ${this.format.weekday(day)}
    </button>`;
  }

  private hour(edge: "from" | "until", first: number): TemplateResult {
    const set = (event: Event) => {
      const hour = Number((event.target as HTMLSelectElement).value);
      this.change(edge === "from" ? startingAt(this.selection, hour) : { until: hour });
    };
    const hours = Array.from({ length: 24 }, (_, step) => first + step);
    return html`<label>
      <span class="muted">${this.t(`common.${edge}`)}</span>
      <select @change=${set}>
        ${hours.map(
          (hour) =>
            html`<option value=${hour} .selected=${live(hour === this.selection[edge])}>${this.format.hour(hour)}</option>`,
        )}
      </select>
    </label>`;
  }

  private change(part: Partial<Selection>): void {
    this.fire("choose", { ...this.selection, ...part });
  }

  private fire(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
