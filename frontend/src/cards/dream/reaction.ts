import { mdiEmoticonHappyOutline, mdiHeartOutline, mdiHelp, mdiWeatherPouring } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { Feeling } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { icon, toggle } from "../../shared/parts";
import { FEELINGS, type Reaction } from "./types";

const MAX_CHARS = 300;

export const FEELING_ICONS: Record<Feeling, string> = {
  lovely: mdiHeartOutline,
  funny: mdiEmoticonHappyOutline,
  puzzling: mdiHelp,
  gloomy: mdiWeatherPouring,
};

/** Four feelings. Choosing one opens the rest of the form. */
class DreamReaction extends TomteElement {
  static override styles = [
    TomteElement.styles,
    css`
      form { display: grid; gap: 10px; }
      .feelings { display: grid; grid-template-columns: repeat(4, auto); gap: 6px; }
      .feelings button {
        flex-direction: column; gap: 2px; padding: 8px 4px; border-radius: var(--radius); background: var(--well);
        color: var(--muted); font-size: 0.88em; font-weight: 400;
      }
      .feelings :is(:hover, [aria-pressed="true"]) { color: var(--dusk); }
      .feelings [aria-pressed="true"] { background: color-mix(in srgb, var(--dusk) 18%, transparent); }
    `,
  ];

  /** Gives whether the reaction was taken. */
  @property({ attribute: false }) send!: (reaction: Reaction) => Promise<boolean>;
  @property({ type: Boolean }) busy = false;
  @state() private feeling?: Feeling;
  @state() private shared = false;

  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = String(new FormData(event.target as HTMLFormElement).get("text")).trim() || undefined;
    if (await this.send({ feeling: this.feeling, text, shared: this.shared })) this.choose(undefined);
  }

  private choose(feeling: Feeling | undefined): void {
    this.feeling = feeling === this.feeling ? undefined : feeling;
    if (!this.feeling) this.shared = false;
  }

  protected override render() {
    return html`<form @submit=${this.submit}>
      <div class="feelings" role="group" aria-label=${this.t("dream.strikes")}>
        ${FEELINGS.map(
          (feeling) =>
            html`<button type="button" aria-pressed=${feeling === this.feeling} @click=${() => this.choose(feeling)}>
              ${icon(FEELING_ICONS[feeling])}${this.t(`dream.feelings.${feeling}`)}
            </button>`,
        )}
      </div>
      ${this.feeling ? this.details() : nothing}
    </form>`;
  }

  private details() {
    const words = this.t("dream.words");
    return html`<input name="text" maxlength=${MAX_CHARS} autocomplete="off" placeholder=${words} aria-label=${words} />
      ${toggle(this.t("dream.share"), this.t("dream.share_hint"), this.shared, (on) => {
        this.shared = on;
      })}
      <div class="buttons"><button class="filled" ?disabled=${this.busy}>${this.t("dream.send")}</button></div>`;
  }
}

customElements.define("tomte-dream-reaction", DreamReaction);
