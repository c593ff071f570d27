import { mdiChatOutline, mdiSend, mdiStop } from "@mdi/js";
import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Suggestion } from "../shared/answers";
import { TomteCard } from "../shared/card";
import { icon, iconButton } from "../shared/parts";
import { portrait, portraitStyles } from "../shared/portrait";
import { replies, replyStyles, suggestionsFor } from "../shared/replies";

const MAX_TEXT_CHARS = 4000;
const OPENERS = ["remember", "remind", "recall"];

interface Line {
  own: boolean;
  text: string;
}

/** A conversation with Tomte. The page keeps it until it is closed; Tomte's memory keeps it for its person. */
@customElement("tomte-chat-view")
export class Chat extends TomteCard<Suggestion[]> {
  static override styles = [
    TomteCard.styles,
    portraitStyles,
    replyStyles,
    css`
      ha-card { display: flex; flex-direction: column; }
      .content { flex: 1; grid-template-rows: minmax(0, 1fr) auto; gap: 12px; min-height: 0; }
      .lines { display: flex; flex-direction: column; gap: 8px; height: 0; min-height: 100%; overflow-y: auto; }
      .lines > :first-child { margin-top: auto; }
      .line {
        align-self: flex-start; max-width: 85%; padding: 9px 14px; border-radius: 16px 16px 16px 4px;
        background: var(--speech); white-space: pre-line;
      }
      .line.own { align-self: flex-end; border-radius: 16px 16px 4px; background: color-mix(in srgb, var(--accent) 15%, transparent); }
      .thinking { color: var(--muted); animation: shimmer 0.8s ease-in-out infinite alternate; }
      .empty { margin-block: auto; }
      .portrait { width: 72px; margin-bottom: 6px; }
      .empty .replies { justify-content: center; }
      .empty .buttons { justify-content: center; gap: 0; }
      .empty .buttons button { flex: initial; padding: 0 10px; font-weight: 400; }
      .lines > .replies { padding: 4px; }
      form { display: flex; gap: 8px; }
      input { flex: 1; padding: 0 16px; border-radius: 20px; }
    `,
  ];

  protected readonly topic = "chat";
  protected readonly icon = mdiChatOutline;
  @state() private lines: Line[] = [];
  /** The answers to the question that Tomte has just asked. */
  @state() private choices: string[] = [];
  @query("input") private input?: HTMLInputElement;
  private endTurn = () => {};
  private readonly conversation = Date.now().toString(36);

  protected async load(): Promise<Suggestion[]> {
    return this.lines.length ? (this.data ?? []) : suggestionsFor(this.hass, "chat");
  }

  protected content(suggestions: Suggestion[]): TemplateResult {
    const line = ({ own, text }: Line) => html`<p class="line ${own ? "own" : ""}">${text}</p>`;
    const waiting = this.busy && this.lines.at(-1)?.own;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      this.input?.focus();
      const text = this.input?.value.trim() ?? "";
      if (this.input && !this.busy) this.input.value = "";
      this.send(text);
    };
    const label = this.t("chat.write");
    return html`<div class="lines" role="log">
        ${this.lines.length ? this.lines.map(line) : this.welcome(suggestions)}
        ${waiting ? html`<p class="line thinking">${this.t("chat.thinking")}</p>` : nothing}
        ${this.busy ? nothing : replies(this.t("chat.choices"), this.choices, (choice) => this.send(choice))}
      </div>
      <form @submit=${submit}>
        <input maxlength=${MAX_TEXT_CHARS} autocomplete="off" enterkeyhint="send" aria-label=${label} placeholder=${label} />
        ${
          this.busy
            ? iconButton(mdiStop, this.t("chat.stop"), () => this.endTurn())
            : html`<button class="round filled" aria-label=${this.t("chat.send")}>${icon(mdiSend)}</button>`
        }
      </form>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.lines.length && (changed.has("lines") || changed.has("busy"))) {
      this.renderRoot.querySelector(".lines")?.scrollTo(0, 1e9);
    }
  }

  /** A question is asked at a tap. What would do something only goes into the field. */
  private welcome(suggestions: Suggestion[]): TemplateResult {
    const begin = (text: string) => {
      if (this.input) this.input.value = text;
      this.input?.focus();
    };
    const opener = (key: string) => {
      const text = this.t(`chat.openers.${key}`);
      return html`<button @click=${() => begin(`${text} `)}>${text}…</button>`;
    };
    const texts = suggestions.map(({ text }) => text);
    const take = (text: string) => (suggestions[texts.indexOf(text)]?.acts ? begin(text) : this.send(text));
    return html`<div class="empty">
      ${portrait()}
      <strong>${this.t("chat.hello", { name: this.hass.user.name })}</strong>
      <p>${this.t("chat.private")}</p>
      ${replies(this.t("chat.suggestions"), texts, take)}
      <div class="buttons">${OPENERS.map(opener)}</div>
    </div>`;
  }

  private async send(text: string): Promise<void> {
    if (!text || this.busy) return;
    const { lines, choices } = this;
    this.lines = [...lines, { own: true, text }];
    this.choices = [];
    if (!(await this.act(() => this.converse(text))) && this.lines.at(-1)?.own) {
      this.lines = lines;
      this.choices = choices;
      if (this.input) this.input.value ||= text;
    }
  }

  private async converse(text: string): Promise<void> {
    const { connection, language } = this.hass;
    const ended = new Promise<void>((resolve) => {
      this.endTurn = resolve;
    });
    const end = this.endTurn;
    const stop = await connection.subscribeMessage<{ say?: string; choices?: string[] }>(
      ({ say, choices }) => {
        if (choices) this.choices = choices;
        else if (say === undefined) end();
        else this.hear(say);
      },
      { type: "tomte/chat", text, language, conversation: this.conversation },
      { resubscribe: false },
    );
    connection.addEventListener("disconnected", end);
    await ended;
    connection.removeEventListener("disconnected", end);
    if (!connection.connected) throw new Error(this.t("common.no_connection"));
    await stop();
  }

  private hear(sentence: string): void {
    const last = this.lines.at(-1);
    this.lines =
      last && !last.own
        ? [...this.lines.slice(0, -1), { own: false, text: `${last.text} ${sentence}` }]
        : [...this.lines, { own: false, text: sentence }];
  }
}
