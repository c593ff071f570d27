import { css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { SkillFile, SkillView } from "../../shared/answers";
import { TomteElement } from "../../shared/element";

/** Characters that take no room, or reorder the text, could hide instructions from the admin. */
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cf}]/gu;
const spelled = (char: string): string => `⟦U+${char.codePointAt(0)?.toString(16).toUpperCase()}⟧`;

/** A skill's files, to read before approving them. */
class SkillFiles extends TomteElement {
  static override styles = [
    TomteElement.styles,
    css`
      select { max-width: 100%; }
      pre { max-height: 360px; margin: 8px 0 0; overflow: auto; font-size: 0.88em; white-space: pre-wrap; }
    `,
  ];

  @property({ attribute: false }) skill!: SkillView;
  @state() private text?: string;

  protected override render(): TemplateResult {
    const label = this.t("skills.read_file", { count: this.skill.files.length });
    return html`<select aria-label=${label} @change=${this.read}>
        <option value="">${label}</option>
        ${this.skill.files.map((path) => html`<option value=${path}>${path}</option>`)}
      </select>
      ${this.text === undefined ? nothing : html`<pre class="well" tabindex="0">${this.text}</pre>`}`;
  }

  private async read(event: Event): Promise<void> {
    const select = event.target as HTMLSelectElement;
    const [{ name, digest }, path] = [this.skill, select.value];
    this.text = undefined;
    if (!path) return;
    const text = await this.ask<SkillFile>("skills/read", { name, digest, path }).then(
      (file) => file.text.replace(UNSEEN, spelled),
      (error) => this.reasonOf(error),
    );
    if (select.value === path) this.text = text;
  }
}

customElements.define("tomte-skill-files", SkillFiles);
