import { mdiLockOutline, mdiNotebookOutline, mdiWeatherNight } from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { JournalEntry, PictureView } from "../../shared/answers";
import { type CardConfig, TomteCard } from "../../shared/card";
import { confirmation, emptyState, focus, icon } from "../../shared/parts";
import { registerCard } from "../../shared/register";
import { type Page, pagesOf, prose } from "./journal";
import "./painting";
import { FEELING_ICONS } from "./reaction";
import { styles } from "./styles";
import type { Dreams, Reaction } from "./types";

const NIGHTS = 7;
const MAX_NIGHTS = 30;

interface DreamConfig extends CardConfig {
  nights?: number;
  /** Off, the card is only the picture: for a display that guests see. */
  journal?: boolean;
}

class DreamCard extends TomteCard<Dreams, DreamConfig> {
  static override styles = [TomteCard.styles, styles];
  protected readonly topic = "dream";
  protected readonly icon = mdiWeatherNight;

  /** With none, the card follows the newest. */
  @state() private chosen?: string;
  @state() private correcting?: string;
  /** The night that the question is about. */
  @state() private undoing?: string;

  private get nights(): number {
    return Math.min(MAX_NIGHTS, Math.max(1, Math.round(Number(this.config.nights) || NIGHTS)));
  }

  // The panel keeps its cards, and each visit begins with the latest night.
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.chosen = undefined;
  }

  protected load() {
    return this.ask<Dreams>("dream/read", { limit: this.nights });
  }

  protected override actions() {
    if (this.dreaming === null) return nothing;
    const share = this.format.percent(this.dreaming);
    return html`<span class="chip" role="status">${this.t("dream.dreaming", { share })}</span>`;
  }

  protected content(dreams: Dreams) {
    const bare = this.config.journal === false;
    const pages = pagesOf(dreams)
      .filter((page) => page.picture || !bare)
      .slice(0, this.nights);
    const page = pages.find(({ id }) => id === this.chosen) ?? pages[0];
    if (!page) {
      const empty = emptyState(mdiWeatherNight, this.t("dream.empty"), this.t("dream.empty_hint"));
      return html`${empty}${dreams.nights.length && !bare ? this.footer(dreams) : nothing}`;
    }
    const { picture } = page;
    const gallery = html`${this.figure(page)}${pages.length > 1 ? this.strip(pages, page) : nothing}`;
    if (bare) return gallery;
    return html`<div class="spread">
        <div class="side">${gallery}</div>
        <div class="side">
          ${picture ? this.symbols(picture) : nothing}
          ${
            page.entries.length
              ? html`<section><h3>${this.t("dream.journal")}</h3>${page.entries.map((entry) => this.entry(entry))}</section>`
              : nothing
          }
          ${picture ? this.remarks(picture) : nothing}
        </div>
      </div>
      ${this.footer(dreams)}`;
  }

  private figure({ picture, time }: Page) {
    const date = this.format.date(time);
    if (!picture) return html`<p>${date}<small>${this.t("dream.no_picture")}</small></p>`;
    return html`<figure>
      <tomte-dream-painting .hass=${this.hass} .picture=${picture}></tomte-dream-painting>
      <figcaption>
        <strong>${picture.title}</strong>
        <small>${picture.generated ? `${date} · ${this.t("dream.generated")}` : date}</small>
      </figcaption>
    </figure>`;
  }

  private strip(pages: Page[], shown: Page) {
    const button = (page: Page) => {
      const date = this.format.of(page.time, { day: "numeric", month: "short" });
      const choose = () => {
        this.chosen = page === pages[0] ? undefined : page.id;
      };
      return html`<button aria-current=${page === shown} title=${page.picture?.title ?? date} @click=${choose}>
        ${
          page.picture
            ? html`<tomte-dream-painting size="thumbnail" .hass=${this.hass} .picture=${page.picture}></tomte-dream-painting>`
            : html`<span class="blank">${icon(mdiNotebookOutline)}</span>`
        }
        ${date}
      </button>`;
    };
    return html`<nav aria-label=${this.t("dream.gallery")}>${repeat(pages, ({ id }) => id, button)}</nav>`;
  }

  private symbols({ symbols }: PictureView) {
    const meanings = [...new Set(symbols.flatMap(({ meaning }) => meaning ?? []))];
    if (!meanings.length) return nothing;
    const names = (meaning: string) =>
      symbols
        .filter((each) => each.meaning === meaning)
        .map(({ symbol }) => this.t(`dream.symbols.${symbol}`));
    return html`<section>
      <h3>${this.t("dream.meanings")}</h3>
      <dl>${meanings.map((meaning) => html`<dt>${names(meaning).join("\n")}</dt><dd>${meaning}</dd>`)}</dl>
    </section>`;
  }

  private entry(entry: JournalEntry) {
    const correct = () => {
      this.correcting = entry.id;
    };
    return html`<article class="entry">
      ${entry.private ? html`<div>${this.privacy()}</div>` : nothing}
      ${prose(entry.text)}
      ${entry.corrections.map(({ text }) => html`<blockquote><small>${this.t("dream.correction")}</small>${text}</blockquote>`)}
      ${
        this.correcting === entry.id
          ? this.correction(entry)
          : html`<div class="buttons"><button @click=${correct}>${this.t("dream.correct")}</button></div>`
      }
    </article>`;
  }

  private correction(entry: JournalEntry) {
    const close = () => {
      this.correcting = undefined;
    };
    const save = async (event: SubmitEvent) => {
      event.preventDefault();
      const text = new FormData(event.target as HTMLFormElement).get("text");
      if (await this.act(() => this.ask("dream/correct", { entry_id: entry.id, text }))) close();
    };
    const label = this.t("dream.what_is_true");
    return html`<form class="correcting" @submit=${save}>
      <textarea name="text" rows="2" required ${ref(focus)} placeholder=${label} aria-label=${label}></textarea>
      ${entry.private ? nothing : html`<small>${this.t("dream.correction_hint")}</small>`}
      <div class="buttons">
        <button type="button" @click=${close}>${this.t("common.cancel")}</button>
        <button class="tonal" ?disabled=${this.busy}>${this.t("common.save")}</button>
      </div>
    </form>`;
  }

  private remarks({ id, reactions, opinions }: PictureView) {
    const send = (reaction: Reaction) =>
      this.act(() => this.ask("dream/react", { picture_id: id, ...reaction }));
    return html`<section>
      <h3>${this.t("dream.strikes")}</h3>
      <div class="remarks">
        ${reactions.map(
          ({ feeling, text, ...reaction }) =>
            html`<p class="reaction">
              ${feeling ? icon(FEELING_ICONS[feeling] ?? "") : nothing}
              <span class="grow">${text || this.t(`dream.feelings.${feeling}`)}</span>
              ${reaction.private ? html`<span>${this.privacy()}</span>` : nothing}
            </p>`,
        )}
        ${opinions.map(
          (opinion) =>
            html`<blockquote>
              <small>${this.t(opinion.looked ? "dream.opinion_looked" : "dream.opinion")}</small>
              ${opinion.text} ${opinion.private ? this.privacy() : nothing}
            </blockquote>`,
        )}
      </div>
      ${keyed(id, html`<tomte-dream-reaction .hass=${this.hass} .send=${send} .busy=${this.busy}></tomte-dream-reaction>`)}
    </section>`;
  }

  private privacy() {
    return html`<span class="chip">${icon(mdiLockOutline)}${this.t("common.private")}</span>`;
  }

  private footer({ regeneration: score, nights: [night] }: Dreams) {
    const asking = (id?: string) => () => {
      this.undoing = id;
    };
    const undo = () => {
      this.undoing = undefined;
      this.act(() => this.ask("dream/undo"));
    };
    const mayUndo = night && !night.undone && this.hass.user.is_admin && this.dreaming === null;
    return html`<footer>
      <span class="score" style=${styleMap({ "--share": `${(score ?? 0) * 100}%` })}>
        ${score === null ? "–" : this.format.percent(score)}
      </span>
      <p class="grow">${this.t("dream.score")}<small>${this.t(score === null ? "dream.score_unknown" : "dream.score_hint")}</small></p>
      ${night?.undone ? html`<span class="chip">${this.t("dream.undone")}</span>` : nothing}
      ${
        !mayUndo
          ? nothing
          : this.undoing === night.id
            ? confirmation(
                this.t("dream.undo_question", { date: this.format.date(night.time) }),
                [this.t("common.undo"), undo],
                [this.t("dream.keep"), asking()],
              )
            : html`<button ?disabled=${this.busy} @click=${asking(night.id)}>${this.t("dream.undo")}</button>`
      }
    </footer>`;
  }
}

registerCard("dream", DreamCard, [
  { name: "nights", selector: { number: { min: 1, max: MAX_NIGHTS, mode: "box" } }, default: NIGHTS },
  { name: "journal", selector: { boolean: {} }, default: true },
]);
