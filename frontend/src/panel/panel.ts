import { mdiMenu } from "@mdi/js";
import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { TomteCard } from "../shared/card";
import { TomteElement } from "../shared/element";
import { iconButton } from "../shared/parts";
import "./chat";
import "./preview";
import "./settings";

/** Each page's name, which is also its address, and its element. */
const PAGES = {
  pulse: "tomte-pulse-card",
  chat: "tomte-chat-view",
  agenda: "tomte-agenda-card",
  rhythm: "tomte-rhythm-card",
  noticed: "tomte-noticed-card",
  memory: "tomte-memory-card",
  dream: "tomte-dream-card",
  soul: "tomte-soul-card",
  preview: "tomte-preview-view",
  skills: "tomte-skills-view",
  settings: "tomte-settings-view",
};
type Page = keyof typeof PAGES;

/** The sidebar's page. Where there is room, the chat stands beside the pulse. */
@customElement("tomte-panel")
export class Panel extends TomteElement {
  static override styles = [
    TomteElement.styles,
    css`
      :host {
        display: flex; flex-direction: column; background: var(--primary-background-color);
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
      }
      header {
        display: flex; flex: none; align-items: center; height: var(--header-height, 56px); padding-left: 8px;
        border-bottom: var(--app-header-border-bottom, 1px solid var(--line));
        background: var(--app-header-background-color); color: var(--app-header-text-color, var(--text));
      }
      header button.round { color: inherit; }
      header .icon { width: 24px; height: 24px; }
      h1 { margin: 0 20px 0 16px; font-size: 20px; font-weight: 400; }
      nav { display: flex; height: 100%; overflow-x: auto; scrollbar-width: none; }
      :host([narrow]) nav {
        padding-right: 32px; mask-image: linear-gradient(to left, transparent, #000 48px calc(100% - 16px), transparent);
      }
      nav a {
        display: grid; place-items: center; padding: 2px 14px 0; border-bottom: 2px solid transparent;
        color: inherit; font-weight: 500; opacity: 0.72; text-decoration: none; white-space: nowrap;
      }
      nav a:is(:hover, [aria-current="page"]) { opacity: 1; }
      nav a[aria-current="page"] { border-color: currentColor; }
      nav a:focus-visible { outline-offset: -4px; }
      main {
        display: grid; flex: 1; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; gap: 16px;
        align-items: start; min-height: 0; padding: 24px max(16px, 50% - 550px); overflow-y: auto;
      }
      main:is(.agenda, .preview, .settings, .skills) { padding-inline: max(16px, 50% - 380px); }
      :host([narrow]) main { padding: 8px; }
      tomte-chat-view { position: sticky; top: 0; align-self: stretch; min-height: 320px; max-height: calc(100dvh - 104px); }
      :host([narrow]) tomte-chat-view { max-height: none; }
    `,
  ];

  @property({ type: Boolean, reflect: true }) narrow = false;
  @property({ attribute: false }) route = { prefix: "/tomte", path: "" };
  /** They are kept, so that a chat or a search is still there when its page is opened again. */
  private readonly views = new Map<Page, TomteCard<unknown>>();

  private get pages(): Page[] {
    const shown = (page: Page) =>
      page === "chat" ? this.narrow : page !== "skills" || this.hass.user.is_admin;
    return (Object.keys(PAGES) as Page[]).filter((page) => shown(page) && customElements.get(PAGES[page]));
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    for (const view of this.views.values()) view.hass = this.hass;
    return super.shouldUpdate(changed);
  }

  protected override render(): TemplateResult {
    const current = this.pages.find((page) => this.route.path === `/${page}`) ?? "pulse";
    const shown: Page[] = current === "pulse" && !this.narrow ? ["pulse", "chat"] : [current];
    const menu = () => this.dispatchEvent(new Event("hass-toggle-menu", { bubbles: true, composed: true }));
    const tab = (page: Page) =>
      html`<a href="${this.route.prefix}/${page}" aria-current=${page === current ? "page" : "false"}>
        ${this.t(`${page}.title`)}
      </a>`;
    const hasSidebar = !this.narrow && this.hass.dockedSidebar !== "always_hidden";
    return html`<header>
        ${hasSidebar ? nothing : iconButton(mdiMenu, this.t("panel.menu"), menu)}
        ${this.narrow ? nothing : html`<h1>Tomte</h1>`}
        <nav aria-label="Tomte">${this.pages.map(tab)}</nav>
      </header>
      <main class=${current} @erased=${() => this.views.delete("chat")}>${shown.map((page) => this.view(page))}</main>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("narrow") || (changed.has("route") && changed.get("route")?.path !== this.route.path)) {
      this.renderRoot
        .querySelector("[aria-current=page]")
        ?.scrollIntoView({ inline: "center", block: "nearest" });
      this.renderRoot.querySelector("main")?.scrollTo(0, 0);
    }
  }

  private view(page: Page): HTMLElement {
    let view = this.views.get(page);
    if (!view) {
      view = document.createElement(PAGES[page]) as TomteCard<unknown>;
      view.setConfig?.({ type: `custom:${PAGES[page]}` });
      view.hass = this.hass;
      this.views.set(page, view);
    }
    return view;
  }
}
