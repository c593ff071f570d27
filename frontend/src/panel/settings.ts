import { mdiAccountCogOutline } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Consent, Preferences, RoutineKind, WakeKind } from "../shared/answers";
import { TomteCard } from "../shared/card";
import { minutesOf } from "../shared/format";
import { confirmation, segments, toggle } from "../shared/parts";
import { spanNote } from "../shared/span";
import { knows } from "../shared/translate";

const TALKATIVENESS = ["quiet", "normal", "chatty"] as const;
const ROUTINES: RoutineKind[] = ["waking", "leaving", "returning", "bedtime", "device"];
const WAKE_KINDS: WakeKind[] = ["outside_door", "lock", "hot", "fridge", "neuron"];
const A_NIGHT = ["22:00", "07:00"] as const;

interface Settings extends Preferences {
  consent: Consent;
}

/** The viewer's own settings and data. Each change is saved at once. */
@customElement("tomte-settings-view")
export class SettingsView extends TomteCard<Settings> {
  static override styles = [
    TomteCard.styles,
    css`
      :host { --hue: var(--berry); }
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; }
      section + section { padding-top: 16px; border-top: 1px solid var(--line); }
      h3 { margin: 0; }
      ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
      label.row { cursor: pointer; }
      .segments { max-width: 420px; margin-bottom: 6px; }
      .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
      div > :is(.wrap, .span) { margin-top: 8px; }
      .wrap label { display: flex; align-items: center; gap: 8px; margin-right: 4px; }
      .wrap button { background: var(--well); color: var(--muted); font-weight: 400; }
      .wrap [aria-pressed="true"] { background: var(--link); color: var(--surface); }
    `,
  ];

  protected readonly topic = "settings";
  protected readonly icon = mdiAccountCogOutline;
  @state() private erasure: "idle" | "asking" | "done" = "idle";

  /** Pulse links to the muted subjects, which may have yet to be loaded. */
  private seeksMuted = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.seeksMuted = location.hash === "#muted";
    this.requestUpdate();
  }

  protected override updated(): void {
    const muted = this.seeksMuted && this.renderRoot.querySelector("#muted");
    if (!muted) return;
    this.seeksMuted = false;
    requestAnimationFrame(() => muted.scrollIntoView({ block: "start" }));
  }

  protected override heading(): string {
    return this.t("settings.heading", { name: this.hass.user.name });
  }

  protected async load(): Promise<Settings> {
    const [own, consent] = await Promise.all([
      this.ask<Preferences>("settings/read"),
      this.ask<Consent>("consent/read"),
    ]);
    return { ...own, consent };
  }

  protected content(own: Settings): TemplateResult {
    const levels = TALKATIVENESS.map((level) => [level, this.t(`settings.levels.${level}.name`)] as const);
    const { provider, provider_name, training, routines } = own.consent;
    const consent = (fields: object) =>
      this.save("consent/set", fields, { consent: { ...own.consent, ...fields } });
    return html`<section>
        <h3>${this.t("settings.talkativeness")}</h3>
        <div>
          ${segments(this.t("settings.talkativeness"), levels, own.talkativeness, (talkativeness) => this.set({ talkativeness }))}
          <small>${this.t(`settings.levels.${own.talkativeness}.hint`)}</small>
        </div>
        ${this.toggle("check_ins", own.check_ins, (check_ins) => this.set({ check_ins }))}
        ${this.quietWindow(own)}
        ${own.may_wake ? this.chips("may_wake", "settings.may_wake.kinds", WAKE_KINDS, own.may_wake, (may_wake) => this.set({ may_wake })) : nothing}
        ${this.chips("watched", "rhythm.kinds", ROUTINES, own.watched_routines, (watched_routines) => this.set({ watched_routines }))}
      </section>
      ${own.muted.length ? this.muted(own) : nothing}
      <section>
        <h3>${this.t("settings.privacy")}</h3>
        ${this.toggle("link_only", own.link_only, (link_only) => this.set({ link_only }))}
        ${provider_name ? this.toggle("provider", provider, (on) => consent({ provider: on }), provider_name) : nothing}
        ${this.toggle("training", training, (on) => consent({ training: on }))}
        ${routines === undefined ? nothing : this.toggle("routines", routines, (on) => consent({ routines: on }))}
        ${this.ownData()}
      </section>`;
  }

  /** The control moves at once, and moves back if the change is refused. */
  private async save(command: string, fields: object, shown: Partial<Settings>): Promise<void> {
    const before = this.data;
    this.data = before && { ...before, ...shown };
    if (!(await this.act(() => this.ask(command, { ...fields })))) this.data = before;
  }

  private set(fields: Partial<Settings>): Promise<void> {
    return this.save("settings/set", fields, fields);
  }

  private setWindow(quiet_start: string | null, quiet_end: string | null): Promise<void> {
    const quiet = { start: minutesOf(quiet_start ?? "00:00"), end: minutesOf(quiet_end ?? "00:00") };
    return this.save("settings/set", { quiet }, { quiet_start, quiet_end });
  }

  private toggle(key: string, on: boolean, set: (on: boolean) => unknown, name = ""): TemplateResult {
    return toggle(
      this.t(`settings.${key}.name`, { name }),
      this.t(`settings.${key}.hint`, { name }),
      on,
      set,
    );
  }

  private quietWindow({ quiet_start, quiet_end }: Settings): TemplateResult {
    const change = ({ currentTarget }: Event) => {
      const [start, end] = [...(currentTarget as Element).querySelectorAll("input")].map(
        ({ value }) => value,
      );
      // Equal times would remove the window, and with it the field that is being typed in.
      if (start && end && start !== end) this.setWindow(start, end);
    };
    const time = (edge: string, value: string | null) =>
      html`<label><span class="muted">${this.t(`common.${edge}`)}</span><input type="time" required value=${value ?? ""} /></label>`;
    return html`<div>
      ${this.toggle("window", quiet_start !== null, (on) => (on ? this.setWindow(...A_NIGHT) : this.setWindow(null, null)))}
      ${quiet_start ? html`<div class="wrap" @change=${change}>${time("from", quiet_start)} ${time("until", quiet_end)}</div>` : nothing}
      ${quiet_start && quiet_end ? spanNote(this.hass, minutesOf(quiet_start), minutesOf(quiet_end)) : nothing}
    </div>`;
  }

  /** A choice of any number of `kinds`, whose texts lie under `labels`. */
  private chips<Kind extends string>(
    key: string,
    labels: string,
    kinds: Kind[],
    chosen: Kind[],
    set: (chosen: Kind[]) => unknown,
  ): TemplateResult {
    const name = this.t(`settings.${key}.name`);
    const chip = (kind: Kind) => {
      const on = chosen.includes(kind);
      const flip = () => set(on ? chosen.filter((each) => each !== kind) : [...chosen, kind]);
      return html`<button aria-pressed=${on} @click=${flip}>${this.t(`${labels}.${kind}`)}</button>`;
    };
    return html`<div>
      ${name}<small>${this.t(`settings.${key}.hint`)}</small>
      <div class="wrap" role="group" aria-label=${name}>${kinds.map(chip)}</div>
    </div>`;
  }

  private muted({ muted, muted_words = {} }: Settings): TemplateResult {
    const row = (subject: string) => {
      const words = Object.hasOwn(muted_words, subject) ? muted_words[subject] : undefined;
      const about = this.about(subject);
      const [name = subject, hint] = words ? [words, about[0]] : [about.join(" · ") || undefined];
      return html`<li class="row">
        <span class="grow">${name}${hint ? html`<small>${hint}</small>` : nothing}</span>
        <button @click=${() => this.act(() => this.ask("settings/unmute", { subject }))}>${this.t("settings.unmute")}</button>
      </li>`;
    };
    return html`<section id="muted"><h3>${this.t("settings.muted")}</h3><ul>${muted.map(row)}</ul></section>`;
  }

  /** A subject is a kind and an entity, such as `open:binary_sensor.door`, an automation, or its own word. */
  private about(subject: string): string[] {
    const parts = subject.split(":");
    if (parts[0] === "noticed" && knows(`settings.noticed.${parts[1]}`))
      return [this.t(`settings.noticed.${parts[1]}`)];
    const entity = parts.map((part) => this.hass.states[part]?.attributes?.friendly_name).find(Boolean);
    const kind = `settings.subjects.${parts[0]}`;
    return [...(entity ? [String(entity)] : []), ...(knows(kind) ? [this.t(kind)] : [])];
  }

  private ownData(): TemplateResult {
    const go = (step: typeof this.erasure) => () => {
      this.erasure = step;
    };
    const erase = async () => {
      const erased = await this.act(() => this.ask("settings/erase"));
      this.erasure = erased ? "done" : "idle";
      if (erased) this.dispatchEvent(new Event("erased", { bubbles: true }));
    };
    const row = (key: string, hint: string, look: string, press: () => unknown) =>
      html`<div class="row">
        <span class="grow">${this.t(`settings.${key}.name`)}<small role="status">${this.t(`settings.${key}.${hint}`)}</small></span>
        <button class=${look} ?disabled=${this.busy} @click=${press}>${this.t(`settings.${key}.button`)}</button>
      </div>`;
    return html`${row("export", "hint", "tonal", () => this.act(() => this.download()))}
    ${
      this.erasure === "asking"
        ? confirmation(
            this.t("settings.erase.question"),
            [this.t("settings.erase.yes"), erase],
            [this.t("common.cancel"), go("idle")],
          )
        : row("erase", this.erasure === "done" ? "done" : "hint", "tonal danger", go("asking"))
    }`;
  }

  /** The file is the one that `tomte memory import` reads. */
  private async download(): Promise<void> {
    const pages: string[] = [];
    let after: string | undefined;
    do {
      const page: { records: object[]; next: string | null } = await this.ask("settings/export", { after });
      pages.push(page.records.map((record) => `${JSON.stringify(record)}\n`).join(""));
      after = page.next ?? undefined;
    } while (after);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(pages, { type: "application/jsonl" }));
    link.download = `tomte-${new Date().toISOString().slice(0, 10)}.jsonl`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
}
