import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { RoutineView } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { clockFace, minutesOf } from "../../shared/format";
import { icon } from "../../shared/parts";
import { ROUTINE_ICONS } from "./types";

const FOLDED = 6;

export interface Verdict {
  routine_id: string;
  verdict: "move" | "dismiss" | "restore";
  minute?: number;
}

const rank = ({ own, kind }: RoutineView): number => (kind === "device" ? 2 : own ? 0 : 1);

/** The routines, the viewer's own first. It fires `open` with an id or null, and `correct` with a `Verdict`. */
@customElement("tomte-rhythm-routines")
export class Routines extends TomteElement {
  static override styles = [
    TomteElement.styles,
    css`
      h3 { display: flex; align-items: center; justify-content: space-between; margin-bottom: 4px; }
      h3 button { margin: -10px -8px; padding: 0 8px; }
      ul {
        display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 330px), 1fr));
        gap: 0 16px; align-items: start; margin: 0 -8px;
      }
      li { border-radius: var(--radius); }
      li:has(form) { background: var(--well); }
      .row {
        width: 100%; padding: 6px 8px; border-radius: var(--radius); color: inherit; font-weight: 400; text-align: start;
      }
      .row:hover { background: var(--well); }
      li:has(form) .row:hover { background: none; }
      .badge { width: 32px; height: 32px; --hue: var(--amber); }
      .badge .icon { width: 18px; height: 18px; }
      .badge.bedtime { --hue: var(--dusk); }
      .badge:is(.leaving, .returning) { --hue: var(--moss); }
      .badge.device { --hue: var(--lake); }
      time { font-weight: 500; font-variant-numeric: tabular-nums; white-space: nowrap; }
      .dismissed :is(.badge, time, .name) { opacity: 0.55; }
      .dismissed time { text-decoration: line-through; }
      form { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; padding: 6px 12px 8px; }
      form small { flex-basis: 100%; margin-bottom: 4px; }
      form button { padding: 0 12px; }
    `,
  ];

  @property({ attribute: false }) routines: RoutineView[] = [];
  @property({ attribute: false }) opened?: string;
  @state() private unfolded = false;

  protected override render(): TemplateResult {
    const sorted = [...this.routines].sort(
      (a, b) => rank(a) - rank(b) || b.weekdays.length - a.weekdays.length || a.learned - b.learned,
    );
    const fold = () => {
      this.unfolded = !this.unfolded;
    };
    const more = html`<button aria-expanded=${this.unfolded} @click=${fold}>
      ${this.unfolded ? this.t("common.fewer") : this.t("common.more", { count: sorted.length - FOLDED })}
    </button>`;
    return html`<h3>${this.t("rhythm.routines")} ${sorted.length > FOLDED ? more : nothing}</h3>
      ${sorted.length ? nothing : html`<p class="muted">${this.t("rhythm.no_routines")}</p>`}
      <ul>
        ${repeat(
          this.unfolded ? sorted : sorted.slice(0, FOLDED),
          ({ id }) => id,
          (routine) => this.row(routine),
        )}
      </ul>`;
  }

  private row(routine: RoutineView): TemplateResult {
    const { id, kind, name, minute, learned, corrected } = routine;
    const open = id === this.opened;
    const facts = [
      kind !== "device" && name,
      this.daysOf(routine),
      corrected && this.t(minute === null ? "rhythm.dismissed" : "rhythm.moved"),
    ];
    return html`<li class=${minute === null ? "dismissed" : ""}>
      <button class="row" aria-expanded=${open} @click=${() => this.fire("open", open ? null : id)}>
        <span class="badge ${kind}">${icon(ROUTINE_ICONS[kind])}</span>
        <span class="grow">
          <span class="name">${(kind === "device" && name) || this.t(`rhythm.kinds.${kind}`)}</span>
          <small>${facts.filter(Boolean).join(" · ")}</small>
        </span>
        <time>${this.format.clock(minute ?? learned)}</time>
      </button>
      ${open ? this.form(routine) : nothing}
    </li>`;
  }

  private form({ id, minute, learned, spread, corrected, editable }: RoutineView): TemplateResult {
    const correct = (verdict: Verdict["verdict"], more = {}) =>
      this.fire("correct", { routine_id: id, verdict, ...more } satisfies Verdict);
    const move = (event: SubmitEvent) => {
      event.preventDefault();
      correct("move", {
        minute: minutesOf(String(new FormData(event.target as HTMLFormElement).get("time"))),
      });
    };
    const button = (verdict: "dismiss" | "restore") =>
      html`<button type="button" @click=${() => correct(verdict)}>${this.t(`rhythm.${verdict}`)}</button>`;
    const controls = html`<input type="time" name="time" required aria-label=${this.t("rhythm.time")} .value=${clockFace(minute ?? learned)} />
      <button class="filled">${this.t("common.save")}</button>
      ${minute === null ? nothing : button("dismiss")} ${corrected ? button("restore") : nothing}`;
    return html`<form @submit=${move}>
      <small>${this.t("rhythm.learned", { time: this.format.clock(learned), count: spread })}</small>
      ${editable ? controls : html`<small>${this.t("rhythm.not_yours")}</small>`}
    </form>`;
  }

  private daysOf({ weekdays }: RoutineView): string {
    if (weekdays.length === 7) return this.t("rhythm.every_day");
    const has = (day: number) => weekdays.includes(day % 7);
    const starts = weekdays.filter((day) => !has(day + 6));
    const first = starts[0] ?? 0;
    const inTurn = Array.from({ length: 7 }, (_, step) => (first + step) % 7).filter(has);
    const names = inTurn.map((day) => this.format.weekday(day));
    return starts.length === 1 && names.length > 2 ? `${names[0]}–${names.at(-1)}` : names.join(", ");
  }

  private fire(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
