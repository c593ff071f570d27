import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Week } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { DAY_MINUTES, hoursOf, type Selection, type Span } from "./types";

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const LABELLED_EVERY = 3;

const across = (minutes: number): string => `${(100 * minutes) / DAY_MINUTES}%`;

function spansOn(day: number, spans: Span[]): Span[] {
  const within = (minute: number) => Math.min(DAY_MINUTES, Math.max(0, minute - day * DAY_MINUTES));
  return spans
    .map(([start, end]): Span => [within(start), within(end)])
    .filter(([start, end]) => start < end);
}

/** The week as a heat map. A tap or a drag fires `choose` with a `Selection`. */
@customElement("tomte-rhythm-map")
export class WeekMap extends TomteElement {
  static override styles = [
    TomteElement.styles,
    css`
      :host { --row: 26px; --gap: 2px; --warmth: color-mix(in oklab, var(--amber) 40%, #ff9d2e); --night: color-mix(in srgb, var(--dusk) 58%, var(--surface)); }
      .map { direction: ltr; display: grid; grid-template-columns: auto minmax(0, 1fr); column-gap: 8px; user-select: none; }
      .names, .days { display: grid; grid-auto-rows: var(--row); row-gap: 4px; }
      .names { align-items: center; color: var(--muted); font-size: 0.86em; }
      .today { color: var(--text); font-weight: 600; }
      .days { touch-action: pan-y; }
      .editable { cursor: pointer; }
      .day { position: relative; }
      .cells { position: absolute; inset: 0; display: grid; grid-template-columns: repeat(24, 1fr); }
      .cells i { margin: 0 calc(var(--gap) / 2); border-radius: 4px; }
      .heat i, .legend .busy {
        background: color-mix(in oklab, var(--warmth) calc(var(--heat) * 100%), color-mix(in srgb, var(--text) 5%, var(--surface)));
      }
      .band { position: absolute; inset-block: 16%; border-radius: calc(var(--row) * 0.34); }
      .band.from-yesterday { border-start-start-radius: 2px; border-end-start-radius: 2px; }
      .band.into-tomorrow { border-start-end-radius: 2px; border-end-end-radius: 2px; }
      .quiet { background: var(--night); }
      .unused { background: color-mix(in srgb, var(--dusk) 18%, var(--surface)); box-shadow: inset 0 0 0 1px var(--night); }
      .marks .marked::after, .legend .marked::after {
        content: ""; display: block; height: 100%; border-radius: 4px;
        background: repeating-linear-gradient(135deg, color-mix(in srgb, var(--text) 38%, transparent) 0 1.5px, transparent 0 5px);
      }
      .marks .chosen { box-shadow: inset 0 0 0 2px var(--accent); background: color-mix(in srgb, var(--accent) 30%, transparent); }
      .routine, .legend .dot {
        width: 6px; height: 6px; border-radius: 50%; background: color-mix(in srgb, var(--text) 70%, var(--ember)); box-shadow: 0 0 0 1.5px var(--surface);
      }
      .routine { position: absolute; top: 50%; translate: -50% -50%; transition: scale 0.15s, opacity 0.15s; }
      .routine.lit { scale: 2; }
      .routine.dim { opacity: 0.15; }
      .now { position: absolute; inset-block: -3px; width: 3px; border-radius: 2px; background: var(--ember); translate: -50%; box-shadow: 0 0 0 1.5px var(--surface); }
      .axis { grid-column: 2; display: grid; grid-template-columns: repeat(8, minmax(0, 1fr)); margin-top: 6px; color: var(--muted); font-size: 0.8em; white-space: nowrap; }
      .axis :nth-child(even) { visibility: hidden; }
      .legend { display: flex; flex-wrap: wrap; gap: 4px 16px; margin-top: 12px; color: var(--muted); font-size: 0.86em; }
      .legend li { display: flex; align-items: center; gap: 6px; }
      .legend .now { position: static; height: 12px; translate: none; }
      .legend i:not(.dot, .now) { width: 12px; height: 12px; border-radius: 4px; --heat: 0.9; }
      @container (min-width: 600px) {
        .map { --row: 30px; --gap: 3px; column-gap: 12px; }
        .axis :nth-child(even) { visibility: visible; }
      }
    `,
  ];

  @property({ attribute: false }) week!: Week;
  @property({ attribute: false }) selection?: Selection;
  /** The id of a routine to pick out. */
  @property({ attribute: false }) lit?: string;
  private anchor?: { row: number; hour: number };

  protected override render(): TemplateResult {
    const days = this.format.week();
    const today = Math.floor(this.week.now / DAY_MINUTES);
    const chosen = new Set(this.selection ? hoursOf(this.selection) : []);
    return html`<div class="map" role="img" aria-label=${this.description()}>
        <div class="names">
          ${days.map((day) => html`<span class=${day === today ? "today" : ""}>${this.format.weekday(day)}</span>`)}
        </div>
        <div
          class="days ${this.week.marks ? "editable" : ""}"
          @pointerdown=${this.press}
          @pointermove=${this.drag}
          @pointerup=${this.release}
          @pointercancel=${this.release}
        >
          ${days.map((day) => this.day(day, chosen))}
        </div>
        <div class="axis">
          ${HOURS.filter((hour) => hour % LABELLED_EVERY === 0).map((hour) => html`<span>${this.format.hour(hour)}</span>`)}
        </div>
      </div>
      ${this.legend()}`;
  }

  private day(day: number, chosen: Set<number>): TemplateResult {
    const { activity, marks, now } = this.week;
    const busiest = Math.max(...activity) || 1;
    const hours = HOURS.map((hour) => 24 * day + hour);
    const sinceMidnight = now - day * DAY_MINUTES;
    const bands = (kind: "quiet" | "unused") =>
      spansOn(day, this.week[kind]).map(
        ([start, end]) =>
          html`<div
            class=${classMap({ band: true, [kind]: true, "from-yesterday": !start, "into-tomorrow": end === DAY_MINUTES })}
            style=${styleMap({ left: across(start), width: across(end - start) })}
          ></div>`,
      );
    return html`<div class="day">
      <div class="cells heat">
        ${hours.map((hour) => html`<i style=${styleMap({ "--heat": (activity[hour] ?? 0) / busiest })}></i>`)}
      </div>
      ${bands("unused")} ${bands("quiet")}
      <div class="cells marks">
        ${hours.map((hour) => html`<i class=${classMap({ marked: marks?.[hour] !== undefined, chosen: chosen.has(hour) })}></i>`)}
      </div>
      ${this.routinesOn(day)}
      ${
        sinceMidnight >= 0 && sinceMidnight < DAY_MINUTES
          ? html`<div class="now" style=${styleMap({ left: across(sinceMidnight) })}></div>`
          : nothing
      }
    </div>`;
  }

  /** Another person's routine, or a device's, shows only while it is picked out. */
  private routinesOn(day: number): TemplateResult[] {
    return this.week.routines.flatMap(({ id, kind, minute, weekdays, own }) => {
      const lit = id === this.lit;
      if (minute === null || !(lit || (own && kind !== "device"))) return [];
      if (!weekdays.includes((day + 7 - Math.floor(minute / DAY_MINUTES)) % 7)) return [];
      const classes = classMap({ routine: true, lit, dim: !lit && this.lit !== undefined });
      return html`<div class=${classes} style=${styleMap({ left: across(minute % DAY_MINUTES) })}></div>`;
    });
  }

  private legend(): TemplateResult {
    const { days, quiet, unused, routines, marks } = this.week;
    const keys = {
      busy: days > 0,
      quiet: quiet.length > 0,
      unused: unused.length > 0,
      dot: routines.length > 0,
      marked: Object.keys(marks ?? {}).length > 0,
      now: true,
    };
    return html`<ul class="legend" aria-hidden="true">
      ${Object.entries(keys).map(([key, shown]) =>
        shown ? html`<li><i class=${key}></i>${this.t(`rhythm.legend.${key}`)}</li>` : nothing,
      )}
    </ul>`;
  }

  private description(): string {
    const { format } = this;
    const days = format.week().map((day) => {
      const spans = spansOn(day, this.week.quiet).map(
        ([start, end]) => `${format.clock(start)}–${format.clock(end)}`,
      );
      return `${format.weekday(day, "long")}: ${spans.join(", ") || "–"}`;
    });
    return `${this.t("rhythm.legend.quiet")}. ${days.join("; ")}`;
  }

  private cellAt({ currentTarget, clientX, clientY }: PointerEvent): { row: number; hour: number } {
    const box = (currentTarget as Element).getBoundingClientRect();
    const part = (share: number, parts: number) =>
      Math.min(parts - 1, Math.max(0, Math.floor(share * parts)));
    return {
      row: part((clientY - box.top) / box.height, 7),
      hour: part((clientX - box.left) / box.width, 24),
    };
  }

  // Nothing is chosen on the way down, since a finger may only be scrolling the page.
  private press(event: PointerEvent): void {
    if (!this.week.marks || event.button !== 0) return;
    this.anchor = this.cellAt(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  private drag(event: PointerEvent): void {
    if (this.anchor && (event.pointerType === "mouse" || this.cellAt(event).hour !== this.anchor.hour)) {
      this.choose(event);
    }
  }

  private release(event: PointerEvent): void {
    if (event.type === "pointerup") this.choose(event);
    this.anchor = undefined;
  }

  private choose(event: PointerEvent): void {
    if (!this.anchor) return;
    const [first, last] = [this.anchor, this.cellAt(event)];
    const detail: Selection = {
      days: this.format.week().slice(Math.min(first.row, last.row), Math.max(first.row, last.row) + 1),
      from: Math.min(first.hour, last.hour),
      until: Math.max(first.hour, last.hour) + 1,
    };
    this.dispatchEvent(new CustomEvent("choose", { detail }));
  }
}
