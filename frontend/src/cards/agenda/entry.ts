import { mdiCheckCircleOutline, mdiChevronDown, mdiChevronUp } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ref } from "lit/directives/ref.js";
import type { AgendaRow } from "../../shared/answers";
import { TomteElement } from "../../shared/element";
import { minutesOf } from "../../shared/format";
import { confirmation, focus, icon, iconButton, segments } from "../../shared/parts";
import { dayOf, faceOf, Summary, summaryStyles } from "./summary";
import type { Change } from "./types";

type Step = "shut" | "open" | "moving" | "cancelling";
type Move = "move" | "move_all";

/** One row of the agenda, with what may be done about it. */
@customElement("tomte-agenda-entry")
export class Entry extends TomteElement {
  static override styles = [
    TomteElement.styles,
    summaryStyles,
    css`
      .head { display: flex; align-items: start; margin-right: -8px; }
      .head > button { margin-top: 3px; }
      .more { margin: 4px 0 8px; }
      .more > .buttons { justify-content: start; }
      .more > .buttons button { padding: 0 14px; }
      @container (min-width: 380px) {
        .more { margin-left: 44px; }
      }
      form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; max-width: 420px; }
      .fields { display: flex; flex-wrap: wrap; gap: 8px; }
      .fields label { display: grid; flex: 1 1 130px; gap: 2px; color: var(--muted); }
      .fields input { width: 100%; color: var(--text); }
      [role="alert"] { color: var(--ember); }
    `,
  ];

  @property({ attribute: false }) row!: AgendaRow;
  @property({ attribute: false }) today = "";
  /** Makes a change, and gives why it was refused, if it was. */
  @property({ attribute: false }) change!: (change: Change) => Promise<string>;
  @state() private step: Step = "shut";
  @state() private move: Move = "move";
  @state() private refusal = "";

  protected override render(): TemplateResult {
    const { row, step } = this;
    const summary = new Summary(this.hass);
    const name = summary.name(row);
    const finish = this.t(row.kind === "alarm" ? "agenda.stop" : "agenda.finish", { name });
    const label = this.t("agenda.change", { name });
    const toggle = () => this.go(step === "shut" ? "open" : "shut");
    const leave = (event: KeyboardEvent) => {
      if (event.key === "Escape" && step !== "shut") this.go(step === "open" ? "shut" : "open");
    };
    return html`<div @keydown=${leave}>
      <div class="head">
        ${summary.draw(row)}
        ${row.actions.includes("finish") ? iconButton(mdiCheckCircleOutline, finish, () => this.make({ action: "finish" })) : nothing}
        <button
          class="round"
          ?hidden=${row.actions.every((action) => action === "finish")}
          aria-label=${label}
          title=${label}
          aria-expanded=${step !== "shut"}
          @click=${toggle}
        >
          ${icon(step === "shut" ? mdiChevronDown : mdiChevronUp)}
        </button>
      </div>
      ${step === "shut" ? nothing : html`<div class="more">${this.more()}</div>`}
      ${this.refusal && step !== "moving" ? html`<p role="alert">${this.refusal}</p>` : nothing}
    </div>`;
  }

  private more(): TemplateResult {
    const { actions, has_others: repeats } = this.row;
    const cancel = () => this.make({ action: "cancel" });
    const cancelLabel = this.t(repeats ? "agenda.cancel_all" : "agenda.cancel");
    if (this.step === "moving") return this.moveForm();
    if (this.step === "cancelling") {
      const keep = () => this.go("open");
      return confirmation(
        this.t("agenda.ask_cancel_all"),
        [cancelLabel, cancel],
        [this.t("agenda.keep"), keep],
      );
    }
    const button = (action: Change["action"], label: string, press: () => unknown) =>
      actions.includes(action)
        ? html`<button class="tonal ${action === "cancel" ? "danger" : ""}" @click=${press}>${label}</button>`
        : nothing;
    return html`<div class="buttons">
      ${button("move", this.t("agenda.move"), () => this.go("moving"))}
      ${button("skip", this.t("agenda.skip"), () => this.make({ action: "skip" }))}
      ${button("cancel", cancelLabel, repeats ? () => this.go("cancelling") : cancel)}
    </div>`;
  }

  private moveForm(): TemplateResult {
    const { row, move } = this;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const given = new FormData(event.target as HTMLFormElement);
      this.make({
        action: move,
        day: given.get("day")?.toString(),
        minute: minutesOf(`${given.get("time")}`),
      });
    };
    const reach = (["move", "move_all"] as const).map(
      (each) => [each, this.t(`agenda.reach.${each}`)] as const,
    );
    const choose = (chosen: Move) => {
      this.move = chosen;
    };
    const day = row.state === "ahead" && row.local ? dayOf(row) : this.today;
    return html`<form class="well" aria-label=${this.t("agenda.move")} @submit=${submit}>
      ${row.actions.includes("move_all") ? segments(this.t("agenda.reach.label"), reach, move, choose) : nothing}
      <div class="fields">
        <label ?hidden=${move === "move_all"}>
          ${this.t("agenda.day")}
          <input type="date" name="day" required min=${this.today} value=${day} ?disabled=${move === "move_all"} />
        </label>
        <label>
          ${this.t("agenda.time")}
          <input type="time" name="time" required value=${faceOf(row) || "09:00"} ${ref(focus)} />
        </label>
      </div>
      ${this.refusal ? html`<p role="alert">${this.refusal}</p>` : nothing}
      <div class="buttons">
        <button type="button" @click=${() => this.go("open")}>${this.t("agenda.back")}</button>
        <button class="filled">${this.t("common.save")}</button>
      </div>
    </form>`;
  }

  private go(step: Step): void {
    this.step = step;
    this.move = "move";
    this.refusal = "";
  }

  private async make(change: Change): Promise<void> {
    this.refusal = await this.change(change);
    if (!this.refusal) this.step = "shut";
  }
}
