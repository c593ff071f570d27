import { mdiAlarmLightOutline, mdiBellOffOutline, mdiBellOutline, mdiHistory, mdiTimerSand } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { PreviewReport, ReplayedHold, ReplayedMessage } from "../shared/answers";
import { TomteCard } from "../shared/card";
import { emptyState, icon, loadingState, segments } from "../shared/parts";
import { knows } from "../shared/translate";

const SPANS = ["7", "14", "28"] as const;

/** One that would have been held back has a `reason`. */
type Entry = (ReplayedMessage | ReplayedHold) & Partial<ReplayedMessage & ReplayedHold>;

/** What Tomte would have said lately. A replay is real work, so it waits to be asked, here or by `?show`. */
@customElement("tomte-preview-view")
export class Preview extends TomteCard<object> {
  static override styles = [
    TomteCard.styles,
    css`
      :host { --hue: var(--lake); }
      .ask { display: flex; flex-wrap: wrap; gap: 12px; margin-top: 12px; }
      .segments { flex: 1 1 260px; max-width: 360px; }
      ul { display: grid; gap: 8px; }
      li .badge { width: 32px; height: 32px; --hue: var(--amber); }
      li .icon { width: 18px; height: 18px; }
      li.urgent .badge { --hue: var(--error-color); }
      li.held .badge { --hue: var(--muted); }
      li.held p { color: var(--muted); }
      li p { white-space: pre-line; }
    `,
  ];

  protected readonly topic = "preview";
  protected readonly icon = mdiHistory;
  @state() private span: (typeof SPANS)[number] = "7";
  @state() private replay?: PreviewReport;

  protected async load(): Promise<object> {
    if (new URLSearchParams(location.search).has("show")) this.replay ??= await this.read();
    return {};
  }

  private read(): Promise<PreviewReport> {
    return this.ask("preview/read", { days: Number(this.span) });
  }

  protected content(): TemplateResult {
    const spans = SPANS.map((days) => [days, this.t("preview.days", { count: Number(days) })] as const);
    const choose = (span: typeof this.span) => {
      this.span = span;
    };
    const run = () =>
      this.act(async () => {
        this.replay = await this.read();
      });
    return html`<div>
        <p class="muted">${this.t("preview.about")}</p>
        <div class="ask">
          ${segments(this.t("preview.span"), spans, this.span, choose)}
          <button class="filled" ?disabled=${this.busy} @click=${run}>${this.t("preview.run")}</button>
        </div>
      </div>
      ${this.busy ? loadingState(this.t("common.loading")) : this.replay ? this.result(this.replay) : nothing}`;
  }

  private result({ days, messages, held }: PreviewReport): TemplateResult {
    const entries = [...messages, ...held].sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
    if (!entries.length) {
      const why = days >= 1 ? "calm" : "no_history";
      return emptyState(mdiBellOffOutline, this.t(`preview.${why}.title`), this.t(`preview.${why}.hint`));
    }
    const dayOf = (entry: Entry) => this.format.date(entry.time);
    const byDay = new Map<string, Entry[]>();
    for (const entry of entries) byDay.set(dayOf(entry), [...(byDay.get(dayOf(entry)) ?? []), entry]);
    const period =
      days < 1 ? this.t("preview.under_a_day") : this.t("preview.days", { count: Math.round(days) });
    return html`<p class="well" role="status">${this.t("preview.summary", { count: messages.length, period })}</p>
      ${[...byDay].map(
        ([day, own]) =>
          html`<section><h3>${day}</h3><ul>${own.map((entry) => this.entry(entry))}</ul></section>`,
      )}`;
  }

  private entry({ time, text, urgency, silent, reason }: Entry): TemplateResult {
    const kind = reason ? "held" : urgency === "urgent" ? "urgent" : silent ? "silent" : "sent";
    const icons = {
      held: mdiTimerSand,
      urgent: mdiAlarmLightOutline,
      silent: mdiBellOffOutline,
      sent: mdiBellOutline,
    };
    const why = `reasons.held.${reason}`;
    return html`<li class="row ${kind}">
      <span class="badge">${icon(icons[kind])}</span>
      <div class="grow">
        <p>${text}</p>
        <small>${this.format.time(time)} · ${this.t(knows(why) ? why : `preview.kinds.${kind}`)}</small>
      </div>
    </li>`;
  }
}
