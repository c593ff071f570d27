import { mdiFolderPlusOutline, mdiToolboxOutline } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { SkillList } from "../../shared/answers";
import { TomteCard } from "../../shared/card";
import { emptyState, icon } from "../../shared/parts";
import type { Change } from "./data";
import "./entry";
import { MAX_FILES, MAX_MIB, packed } from "./upload";

/** The admin's page of skills: add one, see all that it may reach, and approve it. */
class SkillsView extends TomteCard<SkillList> {
  static override styles = [
    TomteCard.styles,
    css`
      :host { --hue: var(--berry); }
      tomte-skill + tomte-skill { padding-top: 20px; border-top: 1px solid var(--line); }
    `,
  ];

  protected readonly topic = "skills";
  protected readonly icon = mdiToolboxOutline;

  protected load(): Promise<SkillList> {
    return this.ask("skills/list");
  }

  protected override actions({ skills }: SkillList): TemplateResult {
    return html`${skills.length ? this.addButton() : nothing}
      <input type="file" webkitdirectory multiple hidden @change=${this.add} />`;
  }

  protected content({ skills }: SkillList): TemplateResult {
    if (!skills.length) {
      return emptyState(this.icon, this.t("skills.empty"), this.t("skills.empty_hint"), this.addButton());
    }
    // A new hash makes a new element, so a review that was begun never carries over to other files.
    return html`${repeat(
      skills,
      (skill) => skill.name,
      (skill) =>
        keyed(
          "digest" in skill && skill.digest,
          html`<tomte-skill .hass=${this.hass} .skill=${skill} .busy=${this.busy} .change=${this.change}></tomte-skill>`,
        ),
    )}`;
  }

  private addButton(): TemplateResult {
    const pick = () => this.renderRoot.querySelector("input")?.click();
    return html`<button class="tonal" ?disabled=${this.busy} @click=${pick}>
      ${icon(mdiFolderPlusOutline)}${this.t("skills.add")}
    </button>`;
  }

  private readonly change: Change = (command, fields) =>
    this.act(() => this.ask(`skills/${command}`, fields));

  private async add(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const picked = [...(input.files ?? [])];
    input.value = "";
    if (!picked.length) return;
    await this.act(async () => {
      const files = await packed(picked);
      if (!files) throw new Error(this.t("skills.too_large", { files: MAX_FILES, size: MAX_MIB }));
      await this.ask("skills/add", { files });
    });
  }
}

customElements.define("tomte-skills-view", SkillsView);
