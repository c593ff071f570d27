import { mdiFitToScreenOutline, mdiMinus, mdiPlus } from "@mdi/js";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Star } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { iconButton } from "../../shared/parts";
import { type Camera, framing, least, MAX_ZOOM, nextOver, type Size, toward, zoomed } from "./camera";
import { watchGestures } from "./gestures";
import { type Body, Layout } from "./layout";
import { Painter, type Painting, radiusAt, type Sheet } from "./painter";
import type { Palette } from "./palette";
import { skyStyles } from "./styles";

const ZOOM_STEP = 1.6;
const GLIDE_MS = 110;
const UNSEEN_WORK_MS = 6;
const REST_MS = 150;
const FOCUS_MARGIN = 64;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Chart {
  stars: Star[];
  links: [string, string][];
}

export interface Focus {
  /** What is lit and framed. With none, it is everything. */
  lit?: ReadonlySet<string>;
  /** The chosen star, and then its reasons. */
  trail: string[];
}

/** The stars on a canvas. It draws only while something moves, and fires `choose` with an id or null. */
export class Sky extends TomteElement {
  static override styles = [TomteElement.styles, skyStyles];

  @property({ attribute: false }) chart!: Chart;
  @property({ attribute: false }) palette!: Palette;
  @property({ attribute: false }) attention!: Focus;
  @property({ attribute: false }) labels = true;
  /** The star under the mouse, or the one that the arrow keys have reached. */
  @state() private pointed?: Star;
  /** Where the person has moved to. Without it, the camera follows what is lit. */
  @state() private wish?: Camera;

  private layout?: Layout;
  private painter?: Painter;
  private camera?: Camera;
  private size: Size = { width: 0, height: 0 };
  private frame = 0;
  private drawnAt = 0;
  /** Whether more than the camera and the pointer have changed since the last painting. */
  private outdated = true;
  /** One that takes more frames. */
  private painting?: Painting;
  private annotated?: Star;
  private resting?: number;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly resizes = new ResizeObserver(() => this.resize());

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".glass")?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return html`<div
        class="glass ${this.pointed ? "pointing" : ""} ${this.wish ? "held" : ""}"
        role="application"
        tabindex="0"
        aria-label=${this.t("memory.sky")}
        @keydown=${this.onKey}
        @blur=${() => this.point()}
      >
        <canvas></canvas><canvas></canvas><canvas class="spare"></canvas><canvas class="spare"></canvas>
        <canvas></canvas>
      </div>
      <span class="unseen" aria-live="polite">${this.pointed?.name}</span>
      <div class="zoom" data-repeats>
        ${this.wish && iconButton(mdiFitToScreenOutline, this.t("memory.fit"), () => this.fit())}
        ${iconButton(mdiMinus, this.t("memory.zoom_out"), () => this.zoom(1 / ZOOM_STEP))}
        ${iconButton(mdiPlus, this.t("memory.zoom_in"), () => this.zoom(ZOOM_STEP))}
      </div>`;
  }

  protected override firstUpdated(): void {
    const canvases = [...this.renderRoot.querySelectorAll("canvas")];
    const sheet = () => canvases.splice(0, 2) as Sheet;
    this.painter = new Painter(sheet(), sheet(), canvases[0] as HTMLCanvasElement);
    watchGestures(this.renderRoot.querySelector(".glass") as HTMLElement, {
      pan: (dx, dy) => {
        const { x, y, zoom } = this.camera ?? this.goal();
        this.camera = this.wish = { x: x - dx / zoom, y: y - dy / zoom, zoom };
      },
      zoom: (factor, x, y) => {
        this.zoom(factor, x, y);
        this.camera = this.wish;
      },
      tap: (x, y, finger) => this.choose(this.under(x, y, finger ? 20 : 8)?.star),
      hover: (at) => this.point(at && this.under(...at, 8)),
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("attention")) this.wish = undefined;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("hass")) this.painter?.restyle(this.hasAttribute("dark"));
    if (changed.has("chart")) this.layout?.update(this.chart.stars, this.chart.links);
    this.outdated ||= [...changed.keys()].some((name) => name !== "wish" && name !== "pointed");
    this.redraw();
  }

  private resize(): void {
    this.size = { width: this.clientWidth, height: this.clientHeight };
    if (!this.size.width || !this.size.height) return;
    const aspect = Math.min(2.2, Math.max(0.7, this.size.width / this.size.height));
    // Opening a memory narrows the sky, and the stars must not scatter for that.
    if (!this.layout || (!this.attention.lit && Math.abs(Math.log(aspect / this.layout.aspect)) > 0.45)) {
      this.layout = new Layout(aspect);
      this.layout.update(this.chart.stars, this.chart.links);
      this.camera = this.wish = undefined;
    }
    this.repaint();
  }

  private readonly repaint = (): void => {
    this.outdated = true;
    this.redraw();
  };

  private redraw(): void {
    this.frame ||= requestAnimationFrame((now) => {
      this.frame = 0;
      if (this.layout && this.size.width && this.size.height) this.draw(this.layout, now);
    });
  }

  private draw(layout: Layout, now: number): void {
    const calm = this.calm.matches;
    // With reduced motion, and in a crowd, the stars find their places unseen.
    const unseen = calm || layout.crowded;
    const until = performance.now() + (unseen ? UNSEEN_WORK_MS : 0);
    this.outdated ||= layout.moving;
    while (layout.moving) {
      layout.step();
      if (performance.now() >= until) break;
    }
    const goal = this.goal();
    if (!(unseen && layout.moving)) {
      const share = calm ? 1 : 1 - Math.exp(-Math.min(now - this.drawnAt, 50) / GLIDE_MS);
      this.camera = toward(this.camera ?? goal, goal, share);
      if (this.painter) this.show(this.painter, layout, this.camera);
    }
    this.drawnAt = now;
    const moving = layout.moving || this.camera !== goal || this.outdated || !!this.painting;
    this.toggleAttribute("moving", moving);
    if (moving) this.redraw();
  }

  private show(painter: Painter, layout: Layout, camera: Camera): void {
    if (!this.painting && (this.outdated || painter.slide(camera, this.size) === "badly")) {
      const { palette, labels, attention } = this;
      const trail = this.bodies(attention.trail);
      this.painting = painter.paint(
        { layout, palette, camera, labels, trail, lit: attention.lit },
        this.size,
      );
      this.outdated = false;
    }
    const finished = this.painting?.next().done;
    if (finished) this.painting = undefined;
    if (finished || this.annotated !== this.pointed)
      painter.annotate(layout.byId.get(this.pointed?.id ?? ""));
    this.annotated = this.pointed;
    clearTimeout(this.resting);
    if (painter.slide(camera, this.size) !== "exactly") this.resting = setTimeout(this.repaint, REST_MS);
  }

  private goal(): Camera {
    if (this.wish) return this.wish;
    const lit = this.bodies(this.attention.lit ?? []);
    return lit.length ? framing(lit, this.size, FOCUS_MARGIN) : this.whole();
  }

  private whole(): Camera {
    return framing(this.layout?.bodies ?? [], this.size);
  }

  private bodies(ids: Iterable<string>): Body[] {
    return [...ids].flatMap((id) => this.layout?.byId.get(id) ?? []);
  }

  private under(dx: number, dy: number, slack: number): Body | undefined {
    const { x, y, zoom } = this.camera ?? this.goal();
    const gap = (body: Body) =>
      Math.hypot((body.x - x) * zoom - dx, (body.y - y) * zoom - dy) - radiusAt(body, zoom);
    return least(this.layout?.bodies ?? [], gap, slack);
  }

  private zoom(factor: number, x = 0, y = 0): void {
    const from = this.wish ?? this.camera ?? this.goal();
    this.wish = zoomed(from, Math.min(MAX_ZOOM, Math.max(this.whole().zoom * 0.7, from.zoom * factor)), x, y);
  }

  private fit(): void {
    this.wish = undefined;
    this.focus();
  }

  private point(body?: Body): void {
    this.pointed = body?.star;
  }

  private choose(star?: Star): void {
    this.dispatchEvent(new CustomEvent("choose", { detail: star?.id ?? null }));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) this.walk(arrow);
    else if (event.key === "Enter" || event.key === " ") this.choose(this.pointed);
    else if (event.key === "+" || event.key === "=") this.zoom(ZOOM_STEP);
    else if (event.key === "-") this.zoom(1 / ZOOM_STEP);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }

  private walk(direction: [number, number]): void {
    const bodies = this.layout?.bodies ?? [];
    const [from] = this.bodies([this.pointed?.id ?? "", ...this.attention.trail]);
    const to = from ? (nextOver(bodies, from, direction) ?? from) : bodies[0];
    if (!to) return;
    this.point(to);
    const { x, y, zoom } = this.goal();
    const outside = (units: number, pixels: number) => Math.abs(units) * zoom > pixels / 2 - 16;
    if (outside(to.x - x, this.size.width) || outside(to.y - y, this.size.height)) {
      this.wish = { x: to.x, y: to.y, zoom };
    }
  }
}

customElements.define("tomte-memory-sky", Sky);
