import {
  mdiAccountMultipleOutline,
  mdiClose,
  mdiDeleteOutline,
  mdiLockOutline,
  mdiPencilOutline,
  mdiPinOffOutline,
  mdiPinOutline,
} from "@mdi/js";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { ref } from "lit/directives/ref.js";
import type { MemoryAction, MemorySource, Star, StarDetail } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { confirmation, focus, icon, iconButton } from "../../shared/parts";
import type { Palette } from "./palette";
import { mark, starButton } from "./parts";
import { detailStyles } from "./styles";

const MAX_NAME_CHARS = 60;
const MAX_TEXT_CHARS = 4000;
const WHOLE_WORDS = ["saved", "said", "seen"];
const ICONS = {
  correct: mdiPencilOutline,
  pin: mdiPinOutline,
  unpin: mdiPinOffOutline,
  share: mdiAccountMultipleOutline,
  forget: mdiDeleteOutline,
};

export type Change = (deed: MemoryAction, fields?: Record<string, unknown>) => Promise<boolean>;

/** One memory: its reasons, its source, its neighbours, and what the viewer may do with it. */
export class MemoryDetail extends TomteElement {
  static override styles = [TomteElement.styles, detailStyles];

  @property({ attribute: false }) detail!: StarDetail;
  @property({ attribute: false }) palette!: Palette;
  @property({ attribute: false }) busy = false;
  @property({ attribute: false }) change!: Change;
  @property({ attribute: false }) choose!: (id: string | null) => unknown;
  @state() private asking?: MemoryAction;

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".name")?.focus({ preventScroll: true });
  }

  /** On a phone it lies beneath the sky, where a tap on a star would seem to have done nothing. */
  reveal(): void {
    this.renderRoot.querySelector(".top")?.scrollIntoView({ block: "nearest" });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const before: StarDetail | undefined = changed.get("detail");
    if (before && before.star.id !== this.detail.star.id) this.asking = undefined;
  }

  protected override render(): TemplateResult {
    const { star, text, why, sources, source_count } = this.detail;
    const links = this.detail.links.filter((link) => link.star.id !== why[0]?.id);
    const whole = WHOLE_WORDS.includes(star.kind);
    // A short fact is its own name, and often its own source.
    const isNamed = star.kind === "taught" || (!whole && text === star.name);
    const isQuoted = (source: MemorySource) => !whole && source.text !== text;
    return html`<div class="row top">
        ${mark(star, this.palette)}
        <h3 class="name grow" tabindex="-1">${whole ? this.t(`memory.kind.${star.kind}`) : star.name}</h3>
        ${iconButton(mdiClose, this.t("common.close"), () => this.choose(null))}
      </div>
      <div>
        ${isNamed ? nothing : html`<p class="words">${text}</p>`}
        <div class="chips">${this.chips(whole)}</div>
      </div>
      ${star.subject ? html`<p class="muted">${this.t("memory.subject")}</p>` : this.deeds()}
      ${this.section("why", why.length, () => html`<ol class="why">${why.map((reason) => this.row(reason, ""))}</ol>`)}
      ${this.section(
        "source",
        sources.length,
        () => html`${sources.map((source) => this.source(source, isQuoted(source)))}
          ${source_count > sources.length ? html`<small>${this.t("memory.more_sources", { count: source_count - sources.length })}</small>` : nothing}`,
      )}
      ${this.section(
        "links",
        links.length,
        () =>
          html`<ul>${links.map((link) => this.row(link.star, this.t(`memory.${link.outgoing ? "to" : "from"}.${link.relation}`)))}</ul>`,
      )}`;
  }

  private chips(whole: boolean): unknown[] {
    const { star, guess, until } = this.detail;
    const chip = (text: string, path?: string) =>
      html`<span class="chip">${path && icon(path)}${text}</span>`;
    return [
      !whole && chip(this.t(`memory.kind.${star.kind}`)),
      star.private ? chip(this.t("common.private"), mdiLockOutline) : chip(this.t("memory.household")),
      guess && chip(this.t("memory.guess")),
      star.pinned && chip(this.t("memory.marks.pinned"), mdiPinOutline),
      star.faded && !star.archived && chip(this.t("memory.marks.faded")),
      star.archived &&
        chip(
          until ? this.t("memory.until", { date: this.format.date(until) }) : this.t("memory.marks.archived"),
        ),
    ].filter(Boolean);
  }

  private section(name: string, count: number, body: () => TemplateResult): unknown {
    return count ? html`<section><h3>${this.t(`memory.${name}`)}</h3>${body()}</section>` : nothing;
  }

  private row(star: Star, hint: string): TemplateResult {
    return html`<li>${starButton(star, this.palette, hint, () => this.choose(star.id))}</li>`;
  }

  private source({ text, time, speaker, origin, title }: MemorySource, quoted: boolean): TemplateResult {
    const who =
      origin === "outside" ? (title ?? this.t("memory.kind.taught")) : (speaker ?? this.t("memory.someone"));
    return html`<figure style="--hue: var(--${this.palette.of(this.detail.star)})">
      ${quoted ? html`<blockquote>${text}</blockquote>` : nothing}
      <figcaption><small>${who} · ${this.format.date(time)}, ${this.format.time(time)}</small></figcaption>
    </figure>`;
  }

  private deeds(): TemplateResult {
    const { star, may } = this.detail;
    const cancel = () => {
      this.asking = undefined;
      this.focus();
    };
    const carryOut = async (deed: MemoryAction, fields?: Record<string, unknown>) => {
      if (!this.busy && (await this.change(deed, fields))) cancel();
    };
    const deed = this.asking;
    if (deed === "correct") return this.form((fields) => carryOut(deed, fields), cancel);
    if (deed) {
      const question = deed === "share" && star.kind === "taught" ? "share_text" : deed;
      return confirmation(
        this.t(`memory.ask.${question}`),
        [this.t(`memory.do.${deed}`), () => carryOut(deed)],
        [this.t("common.cancel"), cancel],
      );
    }
    return html`<div class="deeds">
      ${may.map((deed) => {
        const name = deed === "pin" && star.pinned ? "unpin" : deed;
        const press = () => {
          if (deed === "pin") carryOut(deed, { pinned: !star.pinned });
          else this.asking = deed;
        };
        return html`<button type="button" class=${deed === "forget" ? "danger" : ""} @click=${press}>
          ${icon(ICONS[name])}${this.t(`memory.do.${name}`)}
        </button>`;
      })}
    </div>`;
  }

  private form(save: (fields: Record<string, unknown>) => unknown, cancel: () => void): TemplateResult {
    const { star, text } = this.detail;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      save(Object.fromEntries(new FormData(event.target as HTMLFormElement)));
    };
    return html`<form @submit=${submit} @keydown=${(event: KeyboardEvent) => event.key === "Escape" && cancel()}>
      <label>
        <small>${this.t("memory.form.text")}</small>
        <textarea name="text" rows="3" required maxlength=${MAX_TEXT_CHARS} .value=${text} ${ref(focus)}></textarea>
      </label>
      ${
        WHOLE_WORDS.includes(star.kind)
          ? nothing
          : html`<label>
              <small>${this.t("memory.form.name")}</small>
              <input name="name" maxlength=${MAX_NAME_CHARS} .value=${star.name === text ? "" : star.name} />
            </label>`
      }
      <small>${this.t(star.private ? "memory.form.private" : "memory.form.household")}</small>
      <div class="buttons">
        <button type="button" @click=${cancel}>${this.t("common.cancel")}</button>
        <button class="filled" ?disabled=${this.busy}>${this.t("common.save")}</button>
      </div>
    </form>`;
  }
}

customElements.define("tomte-memory-detail", MemoryDetail);
