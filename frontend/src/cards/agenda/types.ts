import type { AgendaAction, AgendaView, Suggestion } from "../../shared/answers";
import type { CardConfig } from "../../shared/card";

export interface AgendaConfig extends CardConfig {
  days?: number;
}

/** An empty agenda comes with things that one could add. */
export interface Agenda extends AgendaView {
  suggestions: Suggestion[];
}

/** What to do with a row. A move is to a `minute` of a `day`, on the household's clock. */
export interface Change {
  action: AgendaAction;
  day?: string;
  minute?: number;
}
