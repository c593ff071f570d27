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
import type { HabitView, SittingView, SoulValue, SoulView } from "../../shared/answers";
import { type CardConfig, TomteCard } from "../../shared/card";
import { confirmation, icon, iconButton } from "../../shared/parts";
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
  /** The sitting or the habit that the question is about. */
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
    const list = repeat(
      habits,
      ({ id }) => id,
      (habit) => this.habit(habit),
    );
    return html`<section>
      <h3>${this.t("soul.habits")}</h3>
      ${habits.length ? html`<ul class="habits">${list}</ul>` : html`<p class="muted">${this.t("soul.no_habits")}</p>`}
    </section>`;
  }

  private habit({ id, text, fades, private: own }: HabitView) {
    const lasts = fades ? this.t("soul.fades", { when: this.format.relative(fades) }) : this.t("soul.stays");
    const only = html` · <span>${icon(mdiLockOutline)}${this.t("common.private")}</span>`;
    const asked = this.undoing === id;
    return html`<li>
      <div class="row">
        <span class="grow">${text}<small>${lasts}${own ? only : nothing}</small></span>
        ${asked ? nothing : iconButton(mdiUndo, this.t("soul.drop", { habit: text }), this.asking(id))}
      </div>
      ${asked ? this.question("soul.drop_question", "soul/undo_habit", { habit_id: id }) : nothing}
    </li>`;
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
          <small>${this.t(`soul.outcomes.${undone ? "undone" : outcome}`)}${change} · ${this.format.relative(undone ?? sitting.time)}</small>
        </span>
        ${icon(mdiChevronDown)}
      </summary>
      <div class="minutes">
        ${undone ? html`<small>${this.t("soul.outcomes.passed")} · ${this.format.relative(sitting.time)}</small>` : nothing}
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
    return this.undoing === id
      ? this.question("soul.undo_question", "soul/undo", { sitting_id: id })
      : html`<div class="buttons"><button ?disabled=${this.busy} @click=${this.asking(id)}>${this.t("soul.undo")}</button></div>`;
  }

  private question(key: string, command: string, fields: Record<string, string>) {
    const undo = () => {
      this.undoing = undefined;
      this.act(() => this.ask(command, fields));
    };
    return confirmation(this.t(key), [this.t("common.undo"), undo], [this.t("soul.keep"), this.asking()]);
  }

  private asking(about?: string) {
    return () => {
      this.undoing = about;
    };
  }
}

registerCard("soul", SoulCard, [
  { name: "sittings", selector: { number: { min: 1, max: 50, mode: "box" } }, default: SITTINGS },
]);
