import { mdiBrush, mdiImageOffOutline } from "@mdi/js";
import { css, html, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type { PictureView } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { icon } from "../../shared/parts";

/** Thumbnails wait for each other, since an older one may have to be painted first. */
let queue: Promise<unknown> = Promise.resolve();

/** One picture, fetched with the viewer's login. */
class DreamPainting extends TomteElement {
  static override styles = [
    TomteElement.styles,
    css`
      :host { display: grid; place-items: center; aspect-ratio: 3 / 2; overflow: hidden; background: var(--well); color: var(--muted); }
      .icon { opacity: 0.4; }
      img { width: 100%; height: 100%; min-height: 0; object-fit: contain; animation: appear 0.4s; }
      @keyframes appear { from { opacity: 0; } }
    `,
  ];

  @property({ attribute: false }) picture!: PictureView;
  @property() size: "picture" | "thumbnail" = "picture";
  @state() private url?: string;
  @state() private failed = false;
  private wanted?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate("picture");
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.wanted = undefined;
    this.show(undefined);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const wanted = `/api/tomte/dreams/${this.picture.id}/${this.size}?generated=${this.picture.generated}`;
    if (!this.isConnected || (wanted === this.wanted && !(this.failed && changed.has("picture")))) return;
    this.wanted = wanted;
    this.failed = false;
    this.show(undefined);
    if (this.size === "picture") this.fetch(wanted);
    else queue = queue.then(() => this.fetch(wanted));
  }

  private async fetch(path: string): Promise<void> {
    if (path !== this.wanted) return;
    const blob = await this.hass
      .fetchWithAuth(path)
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    if (path !== this.wanted) return;
    this.failed = !blob;
    this.show(blob);
  }

  private show(blob: Blob | undefined): void {
    if (this.url) URL.revokeObjectURL(this.url);
    this.url = blob && URL.createObjectURL(blob);
  }

  protected override render() {
    if (this.url)
      return html`<img src=${this.url} alt=${this.size === "picture" ? this.picture.title : ""} />`;
    const mark = icon(this.failed ? mdiImageOffOutline : mdiBrush);
    if (this.size === "thumbnail") return mark;
    return html`<p class="row">${mark}${this.t(this.failed ? "common.failed" : "dream.painting")}</p>`;
  }
}

customElements.define("tomte-dream-painting", DreamPainting);
