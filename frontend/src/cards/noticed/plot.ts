import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { styleMap } from "lit/directives/style-map.js";
import type { PlotView } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { knows } from "../../shared/translate";
import { type Point, pointsOf, scaleOf } from "./series";

const WEEK_DAYS = 7;
const LABELLED_HOURS = [0, 6, 12, 18];

/** Bars for amounts and dots for times of day, with the usual as a line. A screen reader gets every value. */
@customElement("tomte-noticed-plot")
export class Plot extends TomteElement {
  static override styles = [
    TomteElement.styles,
    css`
      figure { color: var(--muted); font-size: 0.86em; }
      .plot { direction: ltr; display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 4px 8px; margin-top: 12px; }
      .scale { display: flex; flex-direction: column; justify-content: space-between; margin: -0.7em 0; text-align: end; white-space: nowrap; }
      .area { position: relative; display: flex; height: 76px; border-block: 1px solid var(--line); border-top-style: dotted; }
      .area span { position: relative; flex: 1; }
      .area i { position: absolute; bottom: 0; left: 50%; width: min(72%, 32px); height: max(1px, var(--share)); border-radius: 2px 2px 0 0; translate: -50%; }
      .dots i { bottom: var(--share); width: 6px; height: 6px; border-radius: 50%; translate: -50% 50%; }
      i { background: var(--lake); print-color-adjust: exact; forced-color-adjust: none; }
      figure:has(.compared) i { background: color-mix(in srgb, var(--lake) 55%, transparent); }
      figure:has(.compared) i.compared { background: var(--ember); }
      .usual { border-top: 1.5px dashed var(--text); }
      .area .usual { position: absolute; inset: auto 0 var(--share); pointer-events: none; }
      .axis { grid-column: 2; display: flex; justify-content: space-between; white-space: nowrap; }
      .axis.days span { flex: 1; min-width: 0; text-align: center; }
      .axis.hours span { flex: 1; }
      .legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin-top: 6px; }
      .legend li { display: flex; align-items: center; gap: 6px; }
      .legend i { width: 10px; height: 10px; border-radius: 2px; }
      .legend .usual { width: 16px; }
    `,
  ];

  @property({ attribute: false }) plot!: PlotView;

  protected override render(): TemplateResult {
    const { measure, evidence } = this.plot;
    const [points, [low, high]] = [pointsOf(this.plot), scaleOf(this.plot)];
    const share = (value: number) => styleMap({ "--share": `${(100 * (value - low)) / (high - low)}%` });
    const mark = (point: Point) =>
      html`<span title=${this.reading(point)}>
        ${point.value === null ? nothing : html`<i class=${classMap({ compared: point.compared })} style=${share(point.value)}></i>`}
      </span>`;
    const caption = `noticed.measures.${measure}`;
    return html`<figure>
      ${knows(caption) ? html`<figcaption>${this.t(caption)}</figcaption>` : nothing}
      <div class="plot" role="img" aria-label=${points.map((point) => this.reading(point)).join("; ")}>
        <div class="scale"><span>${this.amount(high)}</span><span>${this.amount(low)}</span></div>
        <div class="area ${evidence.unit === "clock" ? "dots" : ""}">
          ${points.map(mark)}
          ${evidence.usual === null ? nothing : html`<div class="usual" style=${share(evidence.usual)}></div>`}
        </div>
        ${this.axis(points)}
      </div>
      ${this.legend(points)}
    </figure>`;
  }

  private axis(points: Point[]): TemplateResult {
    const row = (kind: string, labels: string[]) =>
      html`<div class="axis ${kind}">${labels.map((label) => html`<span>${label}</span>`)}</div>`;
    const { format } = this;
    if (this.plot.evidence.step === "hour") {
      const hours = LABELLED_HOURS.map((hour) => format.hour(hour));
      return row("hours", hours);
    }
    const isWeek = points.length <= WEEK_DAYS;
    const named = isWeek ? points : points.filter((_, place) => place % (points.length - 1) === 0);
    const style = isWeek ? ({ weekday: "short" } as const) : ({ day: "numeric", month: "short" } as const);
    const days = named.map(({ at }) => format.of(at, { ...style, timeZone: "UTC" }));
    return row(isWeek ? "days" : "", days);
  }

  private legend(points: Point[]): TemplateResult | typeof nothing {
    const { weekends, evidence } = this.plot;
    const compared = points.filter((point) => point.compared).flatMap(({ value }) => value ?? []);
    const keys: TemplateResult[] = [];
    if (evidence.usual !== null) {
      const value = this.amount(evidence.usual);
      keys.push(
        html`<b class="usual"></b>${this.t(weekends ? "noticed.weekdays" : "noticed.usual", { value })}`,
      );
    }
    if (compared.length) {
      const ends = [Math.min(...compared), Math.max(...compared)].map((end) => this.amount(end));
      const value = [...new Set(ends)].join(" – ");
      keys.push(
        html`<i class="compared"></i>${this.t(weekends ? "noticed.weekends" : "noticed.recent", { value })}`,
      );
    }
    return keys.length ? html`<ul class="legend">${keys.map((key) => html`<li>${key}</li>`)}</ul>` : nothing;
  }

  /** "Mon, Dec 21: 31 min" */
  private reading({ at, value }: Point): string {
    const when =
      this.plot.evidence.step === "hour"
        ? this.format.hour(at)
        : this.format.of(at, { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });
    return `${when}: ${value === null ? this.t("noticed.not_counted") : this.amount(value)}`;
  }

  private amount(value: number): string {
    const { unit } = this.plot.evidence;
    const whole = Math.round(value);
    if (unit === "clock") return this.format.clock(whole);
    if (unit === "minutes") return whole ? this.format.length(whole, "short") : "0";
    if (unit === "percent") return this.format.percent(value / 100);
    return unit === "watts"
      ? this.t("noticed.watts", { value: whole })
      : whole.toLocaleString(this.hass.language);
  }
}
