import {
  mdiArrowDown,
  mdiArrowUp,
  mdiCancel,
  mdiCheck,
  mdiChevronDown,
  mdiClose,
  mdiLockOutline,
  mdiMinus,
  mdiSproutOutline,
  mdiUndo,
} from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { SittingView, SoulValue, SoulView } from "../../shared/answers";
import { type CardConfig, TomteCard } from "../../shared/card";
import { confirmation, icon } from "../../shared/parts";
import { registerCard } from "../../shared/register";
import { charts, HUES } from "./chart";
import { styles } from "./styles";
import { VALUES } from "./types";

const SITTINGS = 4;
const SITTINGS_KEPT = 200;
const MORE = 10;
const BALLOTS = { yes: mdiCheck, no: mdiClose, veto: mdiCancel, abstain: mdiMinus };

const hue = (value: SoulValue) => styleMap({ "--hue": `var(--${HUES[value]})` });

interface SoulConfig extends CardConfig {
  sittings?: number;
}

class SoulCard extends TomteCard<SoulView, SoulConfig> {
  static override styles = [TomteCard.styles, styles];
  protected readonly topic = "soul";
  protected readonly icon = mdiSproutOutline;

  @state() private more = 0;
  @state() private undoing?: string;

  protected load() {
    return this.ask<SoulView>("soul/read", { limit: SITTINGS_KEPT, language: this.hass.language });
  }

  protected override actions({ pace }: SoulView) {
    return pace ? nothing : html`<span class="chip">${this.t("soul.frozen")}</span>`;
  }

  protected content(soul: SoulView) {
    return html`<p class="purpose">${soul.charter.purpose}</p>
      ${this.values(soul)}
      <div class="columns">
        ${this.parliament(soul.sittings)}
        <div class="side">
          ${this.habits(soul)}
          <section>
            <h3>${this.t("soul.rules")}</h3>
            <ul class="rules">${soul.charter.rules.map((rule) => html`<li>${rule}</li>`)}</ul>
          </section>
        </div>
      </div>`;
  }

  private weight(weight: number): string {
    return (weight * 100).toLocaleString(this.hass.language, { maximumFractionDigits: 1 });
  }

  private values(soul: SoulView) {
    const { from, lines } = charts(soul);
    return html`<section>
      <h3>${this.t("soul.values")}</h3>
      <ul class="values">
        ${VALUES.map(
          (value) =>
            html`<li class="well" style=${hue(value)} title=${this.t(`soul.puts_first.${value}`)}>
              <p>${this.t(`soul.names.${value}`)}<strong>${Math.round(soul.values[value] * 100)}</strong></p>
              ${lines[value]}
            </li>`,
        )}
      </ul>
      <small>${this.t("soul.scale", { date: this.format.of(from / 1000, { day: "numeric", month: "long" }) })}</small>
    </section>`;
  }

  private habits({ habits }: SoulView) {
    const habit = ({ text, fades, ...habit }: SoulView["habits"][number]) =>
      html`<li class="row">
        <span class="grow">
          ${text}<small>${fades ? this.t("soul.fades", { when: this.format.relative(fades) }) : this.t("soul.stays")}</small>
        </span>
        ${habit.private ? html`<span class="chip">${icon(mdiLockOutline)}${this.t("common.private")}</span>` : nothing}
      </li>`;
    return html`<section>
      <h3>${this.t("soul.habits")}</h3>
      ${habits.length ? html`<ul class="habits">${habits.map(habit)}</ul>` : html`<p class="muted">${this.t("soul.no_habits")}</p>`}
    </section>`;
  }

  private parliament(sittings: SittingView[]) {
    const shown = sittings.slice(0, Math.max(1, Number(this.config.sittings) || SITTINGS) + this.more);
    const showMore = () => {
      this.more += MORE;
    };
    return html`<section>
      <h3>${this.t("soul.parliament")}</h3>
      ${sittings.length ? nothing : html`<p class="muted">${this.t("soul.no_sittings")}</p>`}
      ${repeat(
        shown,
        ({ id }) => id,
        (sitting) => this.sitting(sitting),
      )}
      ${shown.length < sittings.length ? html`<button @click=${showMore}>${this.t("soul.earlier")}</button>` : nothing}
    </section>`;
  }

  private sitting(sitting: SittingView) {
    const { value, direction, outcome, undone, voices, reason } = sitting;
    const holds = outcome === "passed" && !undone;
    const change = holds ? ` · ${this.weight(sitting.before)} → ${this.weight(sitting.after)}` : "";
    const mark = {
      passed: direction === "up" ? mdiArrowUp : mdiArrowDown,
      rejected: mdiClose,
      vetoed: mdiCancel,
    };
    return html`<details class="sitting" style=${hue(value)}>
      <summary class="row">
        <span class=${classMap({ badge: true, idle: !holds })}>${icon(undone ? mdiUndo : mark[outcome])}</span>
        <span class="grow">
          ${this.t(`soul.${direction}.${value}`)}
          <small>${this.t(`soul.outcomes.${undone ? "undone" : outcome}`)}${change} · ${this.format.relative(sitting.time)}</small>
        </span>
        ${icon(mdiChevronDown)}
      </summary>
      <div class="minutes">
        ${reason ? html`<p>${reason}</p>` : html`<p class="muted">${this.t("soul.withheld")}</p>`}
        ${voices.length ? html`<ul class="voices">${voices.map((voice) => this.voice(voice))}</ul>` : html`<p class="muted">${this.t("soul.unheard")}</p>`}
        ${holds && this.hass.user.is_admin ? this.undo(sitting) : nothing}
      </div>
    </details>`;
  }

  private voice({ voice, ballot, counts, words }: SittingView["voices"][number]) {
    const said = this.t(`soul.ballots.${ballot}`);
    return html`<li class=${classMap({ counts, [ballot]: true })}>
      ${icon(BALLOTS[ballot])}
      <div class="grow">
        <strong>${this.t(`soul.voices.${voice}`)}</strong>
        <small>${counts ? said : `${said} · ${this.t("soul.no_vote")}`}</small>
        ${words ? html`<p>${words}</p>` : nothing}
      </div>
    </li>`;
  }

  private undo({ id }: SittingView) {
    const asking = (about?: string) => () => {
      this.undoing = about;
    };
    const undo = () => {
      this.undoing = undefined;
      this.act(() => this.ask("soul/undo", { sitting_id: id }));
    };
    return this.undoing === id
      ? confirmation(
          this.t("soul.undo_question"),
          [this.t("common.undo"), undo],
          [this.t("soul.keep"), asking()],
        )
      : html`<div class="buttons"><button ?disabled=${this.busy} @click=${asking(id)}>${this.t("soul.undo")}</button></div>`;
  }
}

registerCard("soul", SoulCard, [
  { name: "sittings", selector: { number: { min: 1, max: 50, mode: "box" } }, default: SITTINGS },
]);
