import {
  mdiAlertOutline,
  mdiBellOffOutline,
  mdiBellOutline,
  mdiCheckCircleOutline,
  mdiHeartOutline,
  mdiHeartPulse,
  mdiLockOutline,
  mdiStarFourPointsOutline,
  mdiThoughtBubbleOutline,
  mdiTimerSand,
} from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Claim, Matter, Pulse, WaitingMessage } from "../../shared/answers";
import { TomteCard } from "../../shared/card";
import type { Refusal } from "../../shared/hass";
import type { News } from "../../shared/live";
import { icon, iconButton } from "../../shared/parts";
import { registerCard } from "../../shared/register";
import { knows } from "../../shared/translate";
import { alarm, alarmStyles } from "./alarm";
import type { PulseConfig } from "./types";
import "./vitals";

const FOLDED = { mind: 3, waiting: 2, said: 1 };
const NEAR_SECONDS = 12 * 3600; // so near, a time needs no date
type Part = keyof typeof FOLDED;

/** The icon of each kind of matter, and the hue of the pressure that it feeds. */
const KINDS: Record<string, [path: string, hue: string]> = {
  concern: [mdiAlertOutline, "ember"],
  desire: [mdiHeartOutline, "berry"],
  new_device: [mdiStarFourPointsOutline, "berry"],
  thought: [mdiThoughtBubbleOutline, "dusk"],
  commitment: [mdiBellOutline, "moss"],
};

function dueKey({ kind, told, to_others }: Matter): string {
  if (kind !== "concern") return "commitment";
  return to_others ? "to_others" : told ? "again" : "concern";
}

class PulseCard extends TomteCard<Pulse, PulseConfig> {
  static override styles = [
    TomteCard.styles,
    alarmStyles,
    css`
      .halves, .words { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; align-items: start; }
      .words { gap: 16px; }
      @container (min-width: 700px) {
        .halves:has(.words) { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 40px; }
      }
      h3 { display: flex; align-items: center; justify-content: space-between; min-height: 20px; }
      h3 button { margin: -10px -8px; padding: 0 8px; }
      ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; }
      li .badge { width: 32px; height: 32px; }
      li .badge .icon { width: 18px; height: 18px; }
      li .round { margin-right: -8px; }
      li p { white-space: pre-line; }
      li p::first-letter { text-transform: uppercase; }
      .waiting { --hue: var(--muted); }
      .said p {
        width: fit-content; margin-bottom: 4px; padding: 9px 14px; border-radius: 16px 16px 16px 4px;
        background: var(--speech);
      }
      .words > a { justify-self: start; max-width: calc(100% + 20px); margin: -6px -10px; padding: 0 10px; font-weight: 400; }
      small span { white-space: nowrap; }
      small .icon { width: 13px; height: 13px; margin-right: 2px; vertical-align: -2px; }
    `,
  ];

  protected readonly topic = "pulse";
  protected readonly icon = mdiHeartPulse;
  @state() private unfolded: Partial<Record<Part, boolean>> = {};
  /** As the integration sees them, which needs no daemon. */
  @state() private alarms: string[] = [];

  protected override async heard({ link, topics }: News): Promise<void> {
    if (!topics.includes("pulse")) return;
    const asked =
      link === "missing" ? [] : this.ask<string[]>("pulse/alarms", { language: this.hass.language });
    this.alarms = await Promise.resolve(asked).catch(() => this.alarms);
  }

  protected override standIn(): TemplateResult {
    return html`${this.alarms.length ? alarm(this.t("pulse.alarm"), this.alarms) : nothing}${super.standIn()}`;
  }

  protected load(): Promise<Pulse> {
    return this.ask("pulse/read", { language: this.hass.language });
  }

  protected content(pulse: Pulse): TemplateResult {
    return html`<div class="halves">
      <tomte-pulse-vitals
        .hass=${this.hass}
        .pulse=${pulse}
        .alarms=${pulse.alarms.length < this.alarms.length ? this.alarms : pulse.alarms}
        .dreaming=${this.dreaming}
        .pressures=${this.config.pressures ?? true}
      ></tomte-pulse-vitals>
      ${this.config.messages === false ? nothing : this.words(pulse)}
    </div>`;
  }

  private words({ mind, waiting, said, muted }: Pulse): TemplateResult {
    const held = (message: WaitingMessage) =>
      html`<li class="row waiting">
        <span class="badge">${icon(mdiTimerSand)}</span>
        <div class="grow">
          <p>${message.text}</p>
          ${this.details(message, this.why("held", message.reason, message.due), this.release(message), this.forWhom(message))}
        </div>
      </li>`;
    const spoken = (message: Pulse["said"][number]) =>
      html`<li class="said">
        <p>${message.text}</p>
        ${this.details(message, this.claim(message.claim), this.format.relative(message.time), this.forWhom(message), this.why("spoke", message.reason))}
      </li>`;
    return html`<div class="words">
      ${this.section("mind", mind, (matter) => this.matter(matter))}
      ${waiting.length ? this.section("waiting", waiting, held) : nothing} ${this.section("said", said, spoken)}
      ${muted ? this.toSettings(muted) : nothing}
    </div>`;
  }

  private toSettings(count: number): TemplateResult {
    const panel = Object.values(this.hass.panels).find(
      ({ config }) => config?._panel_custom?.name === "tomte-panel",
    );
    return html`<a class="button" href="/${panel?.url_path ?? "tomte"}/settings#muted">
      ${icon(mdiBellOffOutline)}${this.t("pulse.muted", { count })}
    </a>`;
  }

  private section<Row extends { id?: string; text: string }>(
    part: Part,
    rows: Row[],
    draw: (row: Row) => TemplateResult,
  ): TemplateResult {
    const open = this.unfolded[part] ?? false;
    const hidden = rows.length - FOLDED[part];
    const fold = () => {
      this.unfolded = { ...this.unfolded, [part]: !open };
    };
    const more = html`<button aria-expanded=${open} @click=${fold}>
      ${open ? this.t("common.fewer") : this.t("common.more", { count: hidden })}
    </button>`;
    const shown = open ? rows : rows.slice(0, FOLDED[part]);
    return html`<section aria-label=${this.t(`pulse.${part}.title`)}>
      <h3>${this.t(`pulse.${part}.title`)} ${hidden > 0 ? more : nothing}</h3>
      ${
        rows.length
          ? html`<ul>${repeat(shown, (row, place) => row.id ?? place, draw)}</ul>`
          : html`<p class="muted">${this.t(`pulse.${part}.empty`)}</p>`
      }
    </section>`;
  }

  private matter(matter: Matter): TemplateResult {
    const kind = matter.kind in KINDS ? matter.kind : "thought";
    const [path, hue] = KINDS[kind] as [string, string];
    const close = () => this.act(() => this.close(matter));
    const due = matter.due
      ? this.t(`pulse.due.${dueKey(matter)}`, { time: this.time(matter.due, matter.roughly) })
      : "";
    const hold = matter.hold && !matter.to_others ? this.why("held", matter.hold) : "";
    const facts = [this.claim(matter.claim), hold, due];
    if (!facts.some(Boolean)) facts.push(this.t(`pulse.kinds.${kind}`));
    return html`<li class="row" style="--hue: var(--${hue})">
      <span class="badge">${icon(path)}</span>
      <div class="grow"><p>${matter.text}</p>${this.details(matter, ...facts)}</div>
      ${matter.id ? iconButton(mdiCheckCircleOutline, this.t("pulse.tick_off", { text: matter.text }), close) : nothing}
    </li>`;
  }

  /** If a second tap or another person got there first, it is done all the same. */
  private async close({ id, due }: Matter): Promise<void> {
    try {
      await this.ask("pulse/close", { loop_id: id, due });
    } catch (error) {
      if ((error as Refusal).code !== "not_found") throw error;
    }
  }

  private release({ reason, due, roughly, to_others }: WaitingMessage): string {
    if (!due || reason === "scheduled") return "";
    return this.t(`pulse.due.${to_others ? "goes_to_others" : "goes"}`, { time: this.time(due, roughly) });
  }

  private time(moment: number, roughly = false): string {
    const isNear = Math.abs(moment - Date.now() / 1000) < NEAR_SECONDS;
    const time = isNear ? this.format.time(moment) : this.format.soon(moment);
    return roughly ? this.t("pulse.roughly", { time }) : time;
  }

  private claim(claim?: Claim): string {
    return claim ? this.t(`pulse.claim.${claim.own ? "own" : "another"}`, { name: claim.name }) : "";
  }

  private details(row: { private: boolean }, ...facts: string[]): TemplateResult {
    const only = html` · <span>${icon(mdiLockOutline)}${this.t("common.private")}</span>`;
    return html`<small>${facts.filter(Boolean).join(" · ")}${row.private ? only : nothing}</small>`;
  }

  private forWhom({ people, private: own }: { people: string[]; private: boolean }): string {
    return people.length && !own ? this.t("pulse.for", { names: this.format.list(people) }) : "";
  }

  private why(outcome: "held" | "spoke", reason: string, due?: number | null): string {
    const key = `reasons.${outcome}.${reason}`;
    return knows(key) ? this.t(key, { time: due ? this.format.soon(due) : "" }) : "";
  }
}

registerCard("pulse", PulseCard, [
  { name: "pressures", selector: { boolean: {} }, default: true },
  { name: "messages", selector: { boolean: {} }, default: true },
]);
