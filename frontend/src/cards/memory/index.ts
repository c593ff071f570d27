import { mdiCreationOutline, mdiDatabaseOffOutline, mdiMagnify } from "@mdi/js";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type {
  FoundStar,
  FoundStars,
  Identified,
  MemoryView,
  StarDetail,
  UnchangedView,
} from "../../shared/answers";
import { type CardConfig, TomteCard } from "../../shared/card";
import { emptyState, icon } from "../../shared/parts";
import { registerCard } from "../../shared/register";
import { chartOf, focusOf, withNamesakes } from "./chart";
import "./detail";
import type { Change, MemoryDetail } from "./detail";
import { Palette } from "./palette";
import { starButton } from "./parts";
import "./sky";
import type { Chart, Focus } from "./sky";
import { cardStyles } from "./styles";
import { type TidyView, tidied, tidiedDetail, tidiedStars } from "./subjects";

const STARS = { min: 10, max: 2000, usual: 500 };
const HEIGHT = { min: 200, max: 1200 };
const TYPING_MS = 250;
const MAX_QUERY_CHARS = 200;

interface MemoryConfig extends CardConfig {
  limit?: number;
  height?: number;
  labels?: boolean;
}

/** Search and detail are loaded with the view, so what is forgotten or changed leaves all three at once. */
interface Memories {
  view: TidyView;
  query: string;
  found?: FoundStar[];
  /** Otherwise what was found is only close in meaning. */
  exact?: boolean;
  detail?: StarDetail;
}

const within = (value: number, { min, max }: typeof HEIGHT) =>
  Math.round(Math.min(max, Math.max(min, value)));

class MemoryCard extends TomteCard<Memories, MemoryConfig> {
  static override styles = [TomteCard.styles, cardStyles];
  protected readonly topic = "memory";
  protected readonly icon = mdiCreationOutline;

  @state() private query = "";
  private chosen: string | null = null;
  private typing?: number;
  private readonly palette = new Palette();
  private chart: Chart = { stars: [], links: [] };
  private attention: Focus = { trail: [] };

  override getCardSize(): number {
    return 11;
  }

  protected async load(): Promise<Memories> {
    const [before, query] = [this.data, this.query.trim()];
    const limit = within(Number(this.config.limit) || STARS.usual, STARS);
    const [fresh, opened] = await Promise.all([
      this.ask<MemoryView | UnchangedView>("memory/view", {
        limit,
        known: before?.view.version ?? undefined,
      }),
      this.chosen ? this.read(this.chosen) : undefined,
    ]);
    const view = "stars" in fresh ? tidied(fresh) : (before as Memories).view;
    const detail = opened && tidiedDetail(opened, view);
    if (!query) return { view, query, detail };
    if (view === before?.view && query === before.query) return { ...before, detail };
    const { stars, exact } = await this.ask<FoundStars>("memory/search", { query });
    const found = withNamesakes(view, query, exact ? stars : []);
    return {
      view,
      query,
      detail,
      found: tidiedStars(found.length ? found : stars, view),
      exact: found.length > 0,
    };
  }

  private read(memory_id: string): Promise<StarDetail | undefined> {
    return this.ask<StarDetail>("memory/read", { memory_id }).catch((error) => {
      if (error.code !== "not_found") throw error;
      if (this.chosen === memory_id) this.chosen = null;
      return undefined;
    });
  }

  // The sky lays out a new chart and flies to a new focus, so each is replaced only when it differs.
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!changed.has("data") || !this.data) return;
    const { view, found, detail } = this.data;
    const before: Memories | undefined = changed.get("data");
    const [chart, attention] = [chartOf(view, found ?? [], detail), focusOf(view, found, detail)];
    const guests = ({ stars }: Chart) => JSON.stringify(stars.slice(view.stars.length));
    const key = ({ lit, trail }: Focus) => JSON.stringify([lit && [...lit].sort(), trail]);
    if (view !== before?.view || guests(chart) !== guests(this.chart)) this.chart = chart;
    if (key(attention) !== key(this.attention)) this.attention = attention;
    this.palette.meet(view.stars);
  }

  protected override actions({ view }: Memories): TemplateResult | typeof nothing {
    const count = view.stars.filter((star) => !star.subject).length;
    return count
      ? html`<small>${this.t(view.more ? "memory.count_of_more" : "memory.count", { count })}</small>`
      : nothing;
  }

  protected content(data: Memories): TemplateResult {
    const height = Number(this.config.height)
      ? `--height: ${within(Number(this.config.height), HEIGHT)}px`
      : "";
    return html`<label class="search">
        ${icon(mdiMagnify)}
        <input
          type="search"
          maxlength=${MAX_QUERY_CHARS}
          placeholder=${this.t("memory.search")}
          aria-label=${this.t("memory.search")}
          .value=${this.query}
          @input=${this.onInput}
        />
      </label>
      ${this.chart.stars.length || data.found ? this.stage(data, height) : this.empty(data.view)}`;
  }

  private empty({ graph }: MemoryView): TemplateResult {
    const state = graph ? "empty" : "away";
    const path = graph ? mdiCreationOutline : mdiDatabaseOffOutline;
    return emptyState(path, this.t(`memory.${state}.title`), this.t(`memory.${state}.hint`));
  }

  private stage(data: Memories, height: string): TemplateResult {
    const marks = ["scar", "archived", "faded", "private", "pinned", "taught"] as const;
    const used = marks.filter((name) =>
      this.chart.stars.some((star) =>
        name === "scar" || name === "taught" ? star.kind === name : star[name],
      ),
    );
    return html`<div class="stage" style=${height}>
        <tomte-memory-sky
          .hass=${this.hass}
          .chart=${this.chart}
          .attention=${this.attention}
          .palette=${this.palette}
          .labels=${this.config.labels !== false}
          @choose=${(event: CustomEvent<string | null>) => this.choose(event.detail)}
          @keydown=${(event: KeyboardEvent) => event.key === "Escape" && this.choose(null)}
        ></tomte-memory-sky>
        ${this.aside(data)}
      </div>
      <ul class="legend">
        <li class="key">${this.t(data.view.graph ? "memory.key" : "memory.away.hint")}</li>
        ${used.map((name) => html`<li><i class="mark ${name}"></i>${this.t(`memory.marks.${name}`)}</li>`)}
      </ul>`;
  }

  private aside({ found, exact, detail }: Memories): TemplateResult | typeof nothing {
    if (detail) {
      return html`<aside>
        <tomte-memory-detail
          .hass=${this.hass}
          .detail=${detail}
          .palette=${this.palette}
          .busy=${this.busy}
          .change=${this.change}
          .choose=${this.follow}
        ></tomte-memory-detail>
      </aside>`;
    }
    if (!found) return nothing;
    const outcome = exact ? "found" : found.length ? "close" : "none";
    const hint = (star: FoundStar) => (star.text === star.name ? "" : star.text);
    return html`<aside class="found">
      <p class="muted" role="status">${this.t(`memory.${outcome}`, { count: found.length })}</p>
      <ul>
        ${found.map((star) => html`<li>${starButton(star, this.palette, hint(star), () => this.follow(star.id))}</li>`)}
      </ul>
    </aside>`;
  }

  private onInput(event: InputEvent): void {
    this.query = (event.target as HTMLInputElement).value;
    this.chosen = null;
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.reload(), TYPING_MS);
  }

  private async choose(id: string | null): Promise<void> {
    if (id === this.chosen) return;
    this.chosen = id;
    await this.reload();
    await this.updateComplete;
    const detail = this.renderRoot.querySelector<MemoryDetail>("tomte-memory-detail");
    await detail?.updateComplete;
    detail?.reveal();
  }

  /** Choose by a button, which then goes away and must hand the focus on. */
  private readonly follow = async (id: string | null): Promise<void> => {
    await this.choose(id);
    await this.refocus();
  };

  private readonly change: Change = async (deed, fields) => {
    const memory_id = this.data?.detail?.star.id;
    const done = await this.act(async () => {
      this.chosen =
        (await this.ask<Partial<Identified>>(`memory/${deed}`, { memory_id, ...fields })).id ?? null;
    });
    if (done && !this.chosen) await this.refocus();
    return done;
  };

  private async refocus(): Promise<void> {
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    await this.updateComplete;
    const detail = find("tomte-memory-detail") as MemoryDetail | null;
    await detail?.updateComplete;
    find("aside")?.scrollTo(0, 0);
    (detail ?? find("aside button") ?? find("tomte-memory-sky"))?.focus();
  }
}

registerCard("memory", MemoryCard, [
  { name: "limit", selector: { number: { min: STARS.min, max: STARS.max, step: 10 } }, default: STARS.usual },
  { name: "height", selector: { number: { ...HEIGHT, step: 20, mode: "box", unit_of_measurement: "px" } } },
  { name: "labels", selector: { boolean: {} }, default: true },
]);
