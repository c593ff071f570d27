import { mdiArrowRight } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { PromiseDraft } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { icon } from "../../shared/parts";
import { replies, replyStyles } from "../../shared/replies";
import { Summary, summaryStyles } from "./summary";

const MAX_TEXT_CHARS = 4000;

/** Takes plain words, shows how they were read, and saves just that. Then it sends `saved` with Tomte's words. */
@customElement("tomte-agenda-composer")
export class Composer extends TomteElement {
  static override styles = [
    TomteElement.styles,
    summaryStyles,
    replyStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); }
      form { display: flex; gap: 8px; }
      input { flex: 1; width: 0; padding: 0 16px; border-radius: 20px; }
      .draft { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; margin-top: 12px; }
      .draft:focus-visible { outline: none; }
      .draft.ready { border: 1px dashed var(--muted); }
      .draft h3 { margin: 0; }
      .speech { width: fit-content; padding: 9px 14px; border-radius: 16px 16px 16px 4px; background: var(--speech); }
      .hint { padding: 8px 16px 0; color: var(--muted); }
    `,
  ];

  @property({ attribute: false }) today = "";
  @state() private draft?: PromiseDraft;
  @state() private hint = "";
  @query("input") private input!: HTMLInputElement;
  /** The words that began the draft, while the field is taken up with an answer. */
  private request = "";
  private busy = false;

  /** Put words in the field, for the person to alter or send. */
  offer(text: string): void {
    this.draft = undefined;
    this.hint = "";
    this.input.value = text;
    this.input.focus();
  }

  protected override render(): TemplateResult {
    const label = this.t(this.draft?.stage === "asking" ? "agenda.answer" : "agenda.add");
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      this.read(this.input.value.trim());
    };
    const edit = () => {
      if (this.draft?.stage === "ready") this.draft = undefined;
      this.hint = "";
    };
    const leave = (event: KeyboardEvent) => event.key === "Escape" && this.draft && this.discard();
    return html`<form @submit=${submit} @keydown=${leave}>
        <input maxlength=${MAX_TEXT_CHARS} autocomplete="off" enterkeyhint="go" aria-label=${label} placeholder=${label} @input=${edit} />
        <button class="round filled" aria-label=${this.t("agenda.read")} title=${this.t("agenda.read")}>${icon(mdiArrowRight)}</button>
      </form>
      <div aria-live="polite" @keydown=${leave}>
        ${this.hint ? html`<p class="hint">${this.hint}</p>` : nothing} ${this.draft ? this.shown(this.draft) : nothing}
      </div>`;
  }

  private shown({ stage, rows, text, choices, draft_id }: PromiseDraft): TemplateResult {
    const summary = new Summary(this.hass);
    const save = () => this.send("agenda/save", { draft_id });
    return html`<section class="draft well ${stage}" tabindex="-1" aria-label=${this.t("agenda.unsaved")}>
      <h3>${this.t("agenda.unsaved")}</h3>
      ${rows.map((row) => summary.draw(row, this.today))}
      <p class="speech">${text}</p>
      ${replies(this.t("chat.choices"), choices, (choice) => this.read(choice))}
      <div class="buttons">
        <button @click=${this.discard}>${this.t("agenda.discard")}</button>
        ${stage === "ready" ? html`<button class="filled" @click=${save}>${this.t("common.save")}</button>` : nothing}
      </div>
    </section>`;
  }

  private read(text: string): void {
    if (!text || this.busy) return;
    const asking = this.draft?.stage === "asking" ? this.draft : undefined;
    if (!asking) this.request = text;
    this.send("agenda/draft", { text, draft_id: asking?.draft_id });
  }

  private async send(command: string, fields: Record<string, unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await this.take(await this.ask<PromiseDraft>(command, { ...fields, language: this.hass.language }));
    } catch (error) {
      this.hint = await this.reasonOf(error);
    } finally {
      this.busy = false;
    }
  }

  private async take(draft: PromiseDraft): Promise<void> {
    const { stage, text } = draft;
    this.draft = stage === "ready" || stage === "asking" ? draft : undefined;
    this.hint = stage === "refused" ? text : "";
    this.input.value = stage === "ready" || stage === "refused" ? this.request : "";
    if (stage === "saved") this.dispatchEvent(new CustomEvent("saved", { detail: text }));
    await this.updateComplete;
    // Not on Save itself, where a second Enter would save what nobody has read.
    const next = stage === "ready" || draft.choices.length ? ".draft" : "input";
    if (stage !== "saved" || !matchMedia("(pointer: coarse)").matches) {
      this.renderRoot.querySelector<HTMLElement>(next)?.focus();
    }
  }

  private discard(): void {
    if (!this.busy) this.offer(this.request);
  }
}
