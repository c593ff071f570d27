import {
  mdiHomeExportOutline,
  mdiHomeImportOutline,
  mdiLightbulbOutline,
  mdiWeatherNight,
  mdiWeatherSunsetUp,
} from "@mdi/js";
import type { CardConfig } from "../../shared/card";
import { isUnlikely, lengthOf } from "../../shared/span";

export const DAY_MINUTES = 24 * 60;
export const WEEK_HOURS = 7 * 24;

export const ROUTINE_ICONS = {
  waking: mdiWeatherSunsetUp,
  leaving: mdiHomeExportOutline,
  returning: mdiHomeImportOutline,
  bedtime: mdiWeatherNight,
  device: mdiLightbulbOutline,
};

export interface RhythmConfig extends CardConfig {
  routines?: boolean;
}

export type Span = [start: number, end: number];

/** The same hours on some days. If `until` is not after `from`, they run on into the next day. */
export interface Selection {
  days: number[];
  from: number;
  until: number;
}

const hoursBetween = (from: number, until: number): number => lengthOf(60 * from, 60 * until) / 60;

/** With another start. One that would leap over the end takes the end along. */
export function startingAt(selection: Selection, from: number): Selection {
  const length = hoursBetween(selection.from, selection.until);
  const leaps = isUnlikely(60 * from, 60 * selection.until) && hoursBetween(from, selection.until) > length;
  return { ...selection, from, until: leaps ? (from + length) % 24 || 24 : selection.until };
}

export function hoursOf({ days, from, until }: Selection): number[] {
  const length = hoursBetween(from, until);
  return days.flatMap((day) => Array.from({ length }, (_, step) => (24 * day + from + step) % WEEK_HOURS));
}
