import { mdiAlertCircleOutline, mdiClose, mdiPowerPlugOffOutline, mdiPuzzleOutline } from "@mdi/js";
import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { TomteElement } from "./element";
import { isRefusal } from "./failures";
import { listen, type News, type Topic } from "./live";
import { emptyState, icon, iconButton, loadingState } from "./parts";
import { Presses } from "./presses";
import { frame } from "./styles";

const MIN_GAP_MS = 1000;
const REFRESH_MS = 60_000;
const SETTINGS = "/config/integrations/integration/tomte";

export interface CardConfig {
  type: string;
  title?: string;
}

/** A card that loads its data, keeps it fresh, and says what to do when it cannot. */
export abstract class TomteCard<Data, Config extends CardConfig = CardConfig> extends TomteElement {
  static override styles: CSSResultGroup = [TomteElement.styles, frame];

  @state() protected config = {} as Config;
  @state() protected data?: Data;
  /** Whether `act` is at work. */
  @state() protected busy = false;
  /** How far a dream has come, from 0 to 1. */
  @state() protected dreaming: number | null = null;
  @state() private link?: News["link"];
  @state() private loadError?: string;
  @state() private actError?: string;

  /** It names the texts (`<topic>.title`), and the news that reloads the card. */
  protected abstract readonly topic: Topic;
  /** A path from @mdi/js. */
  protected abstract readonly icon: string;
  protected abstract load(): Promise<Data>;
  protected abstract content(data: Data): TemplateResult;

  private stop?: () => void;
  private timer?: number;
  private readonly presses = new Presses(this);
  private acts = 0;
  private loads = 0;
  private latest?: Promise<void>;
  private loading = false;
  private loadedAt = 0;
  private stale = false;

  setConfig(config: Config): void {
    this.config = config;
    if (this.data) this.refresh();
  }

  getCardSize(): number {
    return 8;
  }

  getGridOptions(): object {
    return { columns: 12, min_columns: 9 };
  }

  /** What stands to the right of the title. */
  protected actions(_data: Data): TemplateResult | typeof nothing {
    return nothing;
  }

  /** For what a card shows also while the daemon is away. */
  protected heard(_news: News): void {}

  protected heading(): string {
    return this.config.title || this.t(`${this.topic}.title`);
  }

  /**
   * Make a change, and show its result or why it failed. Gives whether it worked.
   *
   * Its button rests until the card shows the outcome. A refusal is told only once the card is up to date,
   * so that what is pressed next is not replaced under the finger.
   */
  protected async act(change: () => Promise<unknown>): Promise<boolean> {
    const release = this.presses.hold();
    this.busy = ++this.acts > 0;
    this.actError = undefined;
    try {
      await change();
      await this.reload();
      return true;
    } catch (error) {
      if (isRefusal(error)) await this.reload();
      this.actError = await this.reasonOf(error);
      return false;
    } finally {
      this.busy = --this.acts > 0;
      release();
    }
  }

  /** Load now. An answer that a later one has overtaken is dropped, and the later one awaited. */
  protected reload(): Promise<void> {
    this.latest = this.loadOnce(++this.loads);
    return this.latest;
  }

  private async loadOnce(load: number): Promise<void> {
    this.loading = true;
    this.stale = false;
    const outcome = await this.load().then(
      (data) => ({ data, error: undefined }),
      async (error) => ({ data: undefined, error: await this.reasonOf(error) }),
    );
    if (load !== this.loads) return this.latest;
    this.data = outcome.data ?? this.data;
    this.loadError = outcome.error;
    this.loading = false;
    this.loadedAt = performance.now();
    this.schedule();
  }

  private readonly refresh = (): void => {
    this.stale = true;
    this.schedule();
  };

  private schedule(): void {
    clearTimeout(this.timer);
    if (this.loading || !this.stop || this.link !== "online" || document.hidden) return;
    const gap = this.loadedAt && this.loadedAt + (this.stale ? MIN_GAP_MS : REFRESH_MS) - performance.now();
    this.timer = setTimeout(() => this.reload(), gap);
  }

  private start(): void {
    if (this.stop || !this.hass || !this.isConnected) return;
    document.addEventListener("visibilitychange", this.refresh);
    this.stop = listen(this.hass.connection, (news) => {
      this.link = news.link;
      this.dreaming = news.dreaming;
      if (news.topics.includes(this.topic)) this.refresh();
      this.heard(news);
    });
    this.schedule();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.toggleAttribute("sample", (this.getRootNode() as ShadowRoot).host?.localName === "hui-card-picker");
    this.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.refresh);
    clearTimeout(this.timer);
    this.stop?.();
    this.stop = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.start();
  }

  protected override render(): TemplateResult {
    const data = this.link === "online" ? this.data : undefined;
    const error = data && (this.actError ?? this.loadError);
    const dismiss = () => {
      this.actError = this.loadError = undefined;
    };
    return html`<ha-card>
      <header>
        <span class="badge">${icon(this.icon)}</span>
        <h2>${this.heading()}</h2>
        ${data ? this.actions(data) : nothing}
      </header>
      <div class="content">${data ? this.content(data) : this.standIn()}</div>
      ${
        error
          ? html`<div class="notice" role="alert">
              ${icon(mdiAlertCircleOutline)}<span>${error}</span>
              ${iconButton(mdiClose, this.t("common.close"), dismiss)}
            </div>`
          : nothing
      }
    </ha-card>`;
  }

  /** What is shown while there is no data. */
  protected standIn(): TemplateResult {
    const admin = this.hass.user.is_admin;
    if (this.link === "offline" || this.link === "missing") {
      return emptyState(
        this.link === "offline" ? mdiPowerPlugOffOutline : mdiPuzzleOutline,
        this.t(`common.${this.link}.title`),
        this.t(`common.${this.link}.${admin ? "admin" : "user"}`),
        admin
          ? html`<a class="button tonal" href=${SETTINGS}>${this.t("common.open_settings")}</a>`
          : nothing,
      );
    }
    if (!this.loadError) return loadingState(this.t("common.loading"));
    const again = html`<button class="tonal" @click=${this.refresh}>${this.t("common.try_again")}</button>`;
    return emptyState(mdiAlertCircleOutline, this.t("common.failed"), this.loadError, again);
  }
}
