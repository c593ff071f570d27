import { mdiAlarm, mdiBellOutline, mdiEyeOutline, mdiMessageOutline, mdiTimerPlayOutline } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import type { AgendaRow } from "../../shared/answers";
import { Format, minutesOf } from "../../shared/format";
import type { Hass } from "../../shared/hass";
import { icon } from "../../shared/parts";
import { translate, type Values } from "../../shared/translate";

const DAY_MS = 86_400_000;

/** The icon and the hue of each kind. */
const KINDS: Record<string, [path: string, hue: string]> = {
  reminder: [mdiBellOutline, "moss"],
  alarm: [mdiAlarm, "amber"],
  watch: [mdiEyeOutline, "lake"],
  message: [mdiMessageOutline, "berry"],
  command: [mdiTimerPlayOutline, "dusk"],
};

export const summaryStyles = css`
  .summary { flex: 1; align-items: start; min-width: 0; padding-block: 4px; }
  .summary .badge { width: 32px; height: 32px; margin-top: 3px; }
  .summary .badge .icon { width: 18px; height: 18px; }
  .summary time { margin-right: 4px; font-weight: 500; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .summary .come { color: var(--ember); font-weight: 500; }
`;

/** Puts a row into words. Its day and time are the household's, as in Tomte's own sentences. */
export class Summary {
  private readonly format: Format;

  constructor(private readonly hass: Hass) {
    this.format = new Format(hass);
  }

  /** With `today`, it names its day too. */
  draw(row: AgendaRow, today?: string): TemplateResult {
    const [path, hue] = KINDS[row.kind] ?? [mdiBellOutline, "moss"];
    const facts = [
      today && row.local ? this.day(dayOf(row), today) : "",
      row.text && row.kind in KINDS ? this.t(`kinds.${row.kind}`) : "",
      row.when,
      row.people.length ? this.t("for", { names: this.format.list(row.people) }) : "",
      row.set_by ? this.t("set_by", { name: row.set_by }) : "",
      row.shared ? this.t("shared") : "",
    ].filter(Boolean);
    const state = html`<span class="come">${this.state(row)}</span>${facts.length ? " · " : ""}`;
    return html`<div class="row summary" style="--hue: var(--${hue})">
      <span class="badge">${icon(path)}</span>
      <div class="grow">
        <p>${row.local ? html`<time datetime=${row.local}>${this.clock(row)}</time> ` : nothing}${this.text(row)}</p>
        <small>${row.state === "ahead" ? nothing : state}${facts.join(" · ")}</small>
      </div>
    </div>`;
  }

  /** For the labels of its buttons. */
  name(row: AgendaRow): string {
    return [this.text(row), this.clock(row)].filter(Boolean).join(", ");
  }

  /** "Tomorrow", "Friday, January 15". Both days are written as 2027-01-15. */
  day(day: string, today: string): string {
    const ahead = (Date.parse(day) - Date.parse(today)) / DAY_MS;
    const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
    return this.capitalised(
      Math.abs(ahead) <= 1
        ? new Intl.RelativeTimeFormat(this.hass.language, { numeric: "auto" }).format(ahead, "day")
        : this.format.of(day, { weekday: "long", day: "numeric", month: "long", year, timeZone: "UTC" }),
    );
  }

  private text(row: AgendaRow): string {
    return this.capitalised(row.text) || this.t(`kinds.${row.kind}`);
  }

  private clock(row: AgendaRow): string {
    return row.local ? this.format.clock(minutesOf(faceOf(row))) : "";
  }

  private state(row: AgendaRow): string {
    return row.state === "ahead" ? "" : this.t(`states.${row.state}`);
  }

  private capitalised(text: string): string {
    return text.replace(/^./u, (first) => first.toLocaleUpperCase(this.hass.language));
  }

  private t(key: string, values?: Values): string {
    return translate(this.hass.language, `agenda.${key}`, values);
  }
}

/** "2027-01-15", or "" for a row that has no time. */
export const dayOf = (row: AgendaRow): string => row.local?.slice(0, 10) ?? "";

/** "07:30", likewise. */
export const faceOf = (row: AgendaRow): string => row.local?.slice(11) ?? "";
