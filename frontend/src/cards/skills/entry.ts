import { mdiAlertOutline, mdiCheck, mdiChevronDown, mdiChevronUp, mdiConsole } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { SecretView, SkillView, UnreadableSkill } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { confirmation, icon } from "../../shared/parts";
import type { Change } from "./data";
import "./files";

/** One skill. Its approve button is only ever beneath all that the approval would allow. */
class SkillEntry extends TomteElement {
  static override styles = [
    TomteElement.styles,
    css`
      article, dl, dd, dd ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; margin: 0; }
      dl, dd, dd ul { gap: 6px; }
      dt { margin-top: 8px; color: var(--muted); }
      h3 { margin: 0; color: inherit; font-size: 1.1em; overflow-wrap: anywhere; }
      .row { flex-wrap: wrap; gap: 4px 12px; }
      .name { flex: 1 1 auto; }
      .approved { color: color-mix(in srgb, var(--moss) 70%, var(--text)); }
      .waiting { color: color-mix(in srgb, var(--amber) 60%, var(--text)); }
      .warning { display: flex; gap: 12px; }
      .warning .icon { color: var(--amber); }
      form { margin-top: 6px; }
      form input { flex: 1 1 140px; }
      code { overflow-wrap: anywhere; }
      @container (min-width: 600px) {
        dl { grid-template-columns: 140px minmax(0, 1fr); gap: 14px; }
        dt { margin: 0; }
      }
    `,
  ];

  @property({ attribute: false }) skill!: SkillView | UnreadableSkill;
  @property({ attribute: false }) change!: Change;
  @property({ attribute: false }) busy = false;
  @state() private open = false;
  @state() private removing = false;

  protected override render(): TemplateResult {
    const { skill } = this;
    if ("problem" in skill) {
      return html`<article aria-label=${skill.name}>
        <h3>${skill.name}</h3>
        ${this.warning(mdiAlertOutline, this.t("skills.unreadable", { problem: skill.problem }))}
        ${this.buttons(nothing)}
      </article>`;
    }
    const flip = () => {
      this.open = !this.open;
    };
    return html`<article aria-label=${skill.name}>
      <div class="row">
        <h3 class="name">${skill.name}</h3>
        ${
          skill.approved
            ? html`<span class="chip approved">${icon(mdiCheck)}${this.t("skills.approved")}</span>`
            : html`<span class="chip waiting">${this.t("skills.not_approved")}</span>`
        }
        <button aria-expanded=${this.open} @click=${flip}>
          ${this.t(skill.approved ? "skills.details" : "skills.review")}
          ${icon(this.open ? mdiChevronUp : mdiChevronDown)}
        </button>
      </div>
      <p>${skill.description}</p>
      ${this.open ? this.review(skill) : nothing}
    </article>`;
  }

  private review(skill: SkillView): TemplateResult {
    const { name, digest } = skill;
    const tools = skill.tools.map(
      (tool) =>
        html`<strong>${tool.name}</strong>${tool.read_only ? html` <span class="chip">${this.t("skills.read_only")}</span>` : nothing}
          <small>${tool.description}</small>`,
    );
    const hosts = skill.hosts.map((host) => html`<code>${host}</code>`);
    const secrets = skill.secrets.map((secret) => this.secret(skill, secret));
    const [label, command, fields] = skill.approved
      ? ["skills.revoke", "revoke", { name }]
      : ["skills.approve", "approve", { name, digest }];
    const shell = this.t("skills.needs_shell", { files: skill.needs_shell.join(", ") });
    return html`${skill.needs_shell.length ? this.warning(mdiConsole, shell) : nothing}
      <dl>
        ${this.entries("tools", tools)}
        ${this.entries("hosts", hosts, this.t("skills.hosts_hint"))}
        ${this.entries("secrets", secrets)}
        ${this.entries("signals", skill.signals)}
        <dt>${this.t("skills.files")}</dt>
        <dd>
          <tomte-skill-files .hass=${this.hass} .skill=${skill}></tomte-skill-files>
          <small>${this.t("skills.bound")} <code>${digest}</code></small>
        </dd>
      </dl>
      ${this.buttons(
        html`<button class=${skill.approved ? "tonal" : "filled"} ?disabled=${this.busy} @click=${() => this.change(command, fields)}>
          ${this.t(label)}
        </button>`,
      )}`;
  }

  private entries(kind: string, entries: unknown[], hint?: string): TemplateResult {
    return html`<dt>${this.t(`skills.${kind}`)}</dt>
      <dd>
        ${
          entries.length
            ? html`<ul>${entries.map((entry) => html`<li>${entry}</li>`)}</ul>
                ${hint ? html`<small>${hint}</small>` : nothing}`
            : this.t(`skills.no_${kind}`)
        }
      </dd>`;
  }

  private secret({ name, digest }: SkillView, secret: SecretView): TemplateResult {
    const set = (value: string) => this.change("secret", { name, digest, secret: secret.name, value });
    const save = async (event: SubmitEvent) => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      if (await set(String(new FormData(form).get("value")))) form.reset();
    };
    return html`<strong>${secret.name}</strong>
      <small>${this.t("skills.secret_for", { hosts: secret.hosts.join(", ") })}</small>
      <form class="row" @submit=${save}>
        <input
          name="value" type="password" autocomplete="new-password" required minlength="8" maxlength="4096"
          aria-label=${secret.name} placeholder=${this.t(secret.set ? "skills.secret_set" : "skills.secret_unset")}
        />
        <button ?disabled=${this.busy}>${this.t("common.save")}</button>
        ${secret.set ? html`<button type="button" @click=${() => set("")}>${this.t("skills.secret_clear")}</button>` : nothing}
      </form>`;
  }

  private warning(path: string, text: string): TemplateResult {
    return html`<div class="well warning">${icon(path)}<p>${text}</p></div>`;
  }

  private buttons(main: TemplateResult | typeof nothing): TemplateResult {
    const { name } = this.skill;
    const ask = (removing: boolean) => () => {
      this.removing = removing;
    };
    if (this.removing) {
      return confirmation(
        this.t("skills.remove_question", { name }),
        [this.t("skills.remove"), () => this.change("remove", { name })],
        [this.t("common.cancel"), ask(false)],
      );
    }
    return html`<div class="buttons">
      <button class="danger" @click=${ask(true)}>${this.t("skills.remove")}</button>${main}
    </div>`;
  }
}

customElements.define("tomte-skill", SkillEntry);
