import {
  mdiHomeExportOutline,
  mdiHomeImportOutline,
  mdiLightbulbOutline,
  mdiWeatherNight,
  mdiWeatherSunsetUp,
} from "@mdi/js";
import type { CardConfig } from "../../shared/card";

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

export function hoursOf({ days, from, until }: Selection): number[] {
  const length = until > from ? until - from : until + 24 - from;
  return days.flatMap((day) => Array.from({ length }, (_, step) => (24 * day + from + step) % WEEK_HOURS));
}
