import { mdiCalendarCheckOutline, mdiClose } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { AgendaRow, AgendaView, PromiseChanged } from "../../shared/answers";
import { TomteCard } from "../../shared/card";
import { emptyState, iconButton } from "../../shared/parts";
import { registerCard } from "../../shared/register";
import { replies, replyStyles, suggestionsFor } from "../../shared/replies";
import type { Composer } from "./composer";
import { dayOf, Summary } from "./summary";
import type { Agenda, AgendaConfig, Change } from "./types";
import "./composer";
import "./entry";

const DAYS = { min: 1, max: 31, usual: 7 };
const FOLDED_ROWS = 8;

class AgendaCard extends TomteCard<Agenda, AgendaConfig> {
  static override styles = [
    TomteCard.styles,
    replyStyles,
    css`
      .badge { --hue: var(--moss); }
      .days { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; }
      .days:focus-visible { outline: none; }
      .days > button { justify-self: center; }
      section + section, .days > button + section { padding-top: 12px; border-top: 1px solid var(--line); }
      h3 { margin-bottom: 2px; }
      @container (min-width: 600px) {
        section { display: grid; grid-template-columns: 170px minmax(0, 1fr); gap: 16px; }
        h3 { margin-top: 6px; }
      }
      .empty { padding-block: 8px; }
      .empty .replies { justify-content: center; }
      [role="status"]:has(> .said) { position: sticky; bottom: 16px; }
      [role="status"]:not(.empty, :has(> .said)) { position: absolute; }
      .said {
        padding: 4px 4px 4px 14px; border-radius: 16px 16px 16px 4px;
        background: linear-gradient(var(--speech), var(--speech)), var(--surface);
      }
    `,
  ];

  protected readonly topic = "agenda";
  protected readonly icon = mdiCalendarCheckOutline;
  @state() private unfolded = false;
  /** What Tomte said of the last change. */
  @state() private said = "";
  @query("tomte-agenda-composer") private composer?: Composer;

  protected async load(): Promise<Agenda> {
    const days = Math.min(Math.max(Math.round(Number(this.config.days)) || DAYS.usual, DAYS.min), DAYS.max);
    const view = await this.ask<AgendaView>("agenda/read", { language: this.hass.language, days });
    return { ...view, suggestions: view.rows.length ? [] : await suggestionsFor(this.hass, "agenda") };
  }

  protected content(agenda: Agenda): TemplateResult {
    const say = (text: string) => {
      this.said = text;
    };
    const said = html`<div class="row said">
      <p class="grow">${this.said}</p>
      ${iconButton(mdiClose, this.t("common.close"), () => say(""))}
    </div>`;
    const saved = ({ detail }: CustomEvent<string>) => {
      say(detail);
      this.reload();
    };
    return html`<tomte-agenda-composer
        .hass=${this.hass}
        .today=${agenda.today}
        @saved=${saved}
        @input=${() => say("")}
      ></tomte-agenda-composer>
      <div class="days" tabindex="-1">${agenda.rows.length ? this.days(agenda) : this.nothingYet(agenda)}</div>
      <div role="status">${this.said ? said : nothing}</div>`;
  }

  private days({ rows, today, left_out }: Agenda): TemplateResult {
    const timed = rows.filter((row) => row.local);
    const untimed = rows.filter((row) => !row.local);
    const shown = this.unfolded ? timed : timed.slice(0, FOLDED_ROWS);
    const summary = new Summary(this.hass);
    const day = (day: string) =>
      this.group(
        summary.day(day, today),
        today,
        shown.filter((row) => dayOf(row) === day),
      );
    const fold = () => {
      this.unfolded = !this.unfolded;
    };
    const more = html`<button aria-expanded=${this.unfolded} @click=${fold}>
      ${this.unfolded ? this.t("common.fewer") : this.t("common.more", { count: timed.length - FOLDED_ROWS })}
    </button>`;
    return html`${repeat(new Set(shown.map(dayOf)), (key) => key, day)} ${timed.length > FOLDED_ROWS ? more : nothing}
    ${untimed.length ? this.group(this.t("agenda.no_time"), today, untimed) : nothing}
    ${left_out ? html`<p class="muted">${this.t("agenda.left_out", { number: left_out })}</p>` : nothing}`;
  }

  private group(title: string, today: string, rows: AgendaRow[]): TemplateResult {
    const entry = (row: AgendaRow) =>
      html`<li>
        <tomte-agenda-entry
          .hass=${this.hass}
          .row=${row}
          .today=${today}
          .change=${(change: Change) => this.change(row, change)}
        ></tomte-agenda-entry>
      </li>`;
    return html`<section aria-label=${title}>
      <h3>${title}</h3>
      <ul>${repeat(rows, (row) => `${row.promise_id} ${row.time}`, entry)}</ul>
    </section>`;
  }

  private nothingYet({ suggestions }: Agenda): TemplateResult {
    const texts = suggestions.map(({ text }) => text);
    return emptyState(
      mdiCalendarCheckOutline,
      this.t("agenda.empty.title"),
      this.t(texts.length ? "agenda.empty.try" : "agenda.empty.hint"),
      replies(this.t("chat.suggestions"), texts, (text) => this.composer?.offer(text)),
    );
  }

  /** Gives Tomte's words if it has changed nothing. They belong beside the row. */
  private async change({ promise_id, time }: AgendaRow, change: Change): Promise<string> {
    let refusal = "";
    await this.act(async () => {
      const fields = { ...change, promise_id, time, language: this.hass.language };
      const { changed, text } = await this.ask<PromiseChanged>("agenda/change", fields);
      if (changed) this.said = text;
      else refusal = text;
    });
    await this.updateComplete;
    if (document.activeElement === document.body) {
      this.renderRoot.querySelector<HTMLElement>(".days")?.focus({ preventScroll: true }); // its row has gone
    }
    return refusal;
  }
}

registerCard("agenda", AgendaCard, [
  { name: "days", selector: { number: { min: DAYS.min, max: DAYS.max, mode: "box" } }, default: DAYS.usual },
]);
