import { type CSSResultGroup, LitElement, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { refuseBlanks } from "./blanks";
import { reasonOf } from "./failures";
import { FocusKeeper } from "./focus";
import { Format } from "./format";
import type { Hass } from "./hass";
import { controls, theme } from "./styles";
import { translate, type Values } from "./translate";

/** Anything that needs the user's language, theme or connection. */
export class TomteElement extends LitElement {
  static override styles: CSSResultGroup = [theme, controls];

  @property({ attribute: false }) hass!: Hass;

  constructor() {
    super();
    new FocusKeeper(this);
  }

  protected get format(): Format {
    return new Format(this.hass);
  }

  protected t(key: string, values?: Values): string {
    return translate(this.hass.language, key, values);
  }

  /** Send the command `tomte/<name>`. */
  protected ask<Answer>(name: string, fields: Record<string, unknown> = {}): Promise<Answer> {
    return this.hass.callWS({ ...fields, type: `tomte/${name}` });
  }

  /** Why a command failed, in the user's language. */
  protected reasonOf(error: unknown): Promise<string> {
    return reasonOf(this.hass, error);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    refuseBlanks(root, () => this.t("common.blank"));
    return root;
  }

  // `hass` is new at each change of any entity in the home, which is no reason to draw.
  protected override shouldUpdate(changed: PropertyValues): boolean {
    const before: Hass | undefined = changed.get("hass");
    if (!this.hass) return false;
    if (!before || changed.size > 1 || !this.hasUpdated) return true;
    return (["language", "locale", "themes", "user"] as const).some((key) => before[key] !== this.hass[key]);
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.toggleAttribute("dark", this.hass.themes.darkMode ?? false);
  }
}
