import type { Pressure } from "../../shared/answers";
import type { CardConfig } from "../../shared/card";

export const PRESSURES = [
  "concern",
  "desire",
  "thought",
  "contact",
  "social_debt",
] as const satisfies Pressure[];

export interface PulseConfig extends CardConfig {
  pressures?: boolean;
  messages?: boolean;
}
