import type { Hass } from "./hass";

/** ISO 8601, or seconds since the Unix epoch. */
export type Moment = string | number;

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

export const toDate = (moment: Moment): Date => new Date(typeof moment === "number" ? moment * 1000 : moment);

/** Minutes after midnight, as a time input holds them: "07:30". */
export const clockFace = (minutes: number): string =>
  toDate(minutes * MINUTE)
    .toISOString()
    .slice(11, 16);

export const minutesOf = (face: string): number => 60 * Number(face.slice(0, 2)) + Number(face.slice(3, 5));

/** Times and numbers as this user's profile asks for them. */
export class Format {
  constructor(private readonly hass: Hass) {}

  /** "7:30 AM" */
  time(moment: Moment): string {
    return this.of(moment, { ...this.clockStyle(), minute: "2-digit" });
  }

  /** "Fri, Dec 25", with the year unless it is this one. */
  date(moment: Moment): string {
    const year = toDate(moment).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    return this.of(moment, { weekday: "short", day: "numeric", month: "short", year });
  }

  /** "5 minutes ago", "in 2 hours", "yesterday" */
  relative(moment: Moment): string {
    const seconds = (toDate(moment).getTime() - Date.now()) / 1000;
    const words = new Intl.RelativeTimeFormat(this.hass.language, { numeric: "auto" });
    const size = Math.abs(seconds);
    if (size < MINUTE) return words.format(0, "second");
    if (size < HOUR) return words.format(Math.trunc(seconds / MINUTE), "minute");
    if (size < DAY) return words.format(Math.trunc(seconds / HOUR), "hour");
    const days = this.dayNumber(moment) - this.dayNumber(Date.now() / 1000);
    return Math.abs(days) < 7 ? words.format(days, "day") : this.date(moment);
  }

  /** "8 hours 30 minutes", or "8 hr 30 min" */
  length(minutes: number, unitDisplay: "long" | "short" = "long"): string {
    const parts = Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 });
    return parts
      .filter(([, count]) => count)
      .map(([unit, count]) => count.toLocaleString(this.hass.language, { style: "unit", unit, unitDisplay }))
      .join(" ");
  }

  /** A time of day, from minutes after midnight. `short` leaves out the minutes. */
  clock(minutes: number, short = false): string {
    const minute = short ? undefined : "2-digit";
    return this.of(minutes * MINUTE, { ...this.clockStyle(), minute, timeZone: "UTC" });
  }

  /** "7 AM" or "07:00" */
  hour(hour: number): string {
    return this.clock(60 * hour, this.clockStyle().hourCycle === "h12");
  }

  /** The time, with the date unless it is today's. */
  soon(moment: Moment): string {
    const today = this.date(moment) === this.date(Date.now() / 1000);
    return today ? this.time(moment) : `${this.date(moment)}, ${this.time(moment)}`;
  }

  /** "Alex and Sam" */
  list(names: string[]): string {
    return new Intl.ListFormat(this.hass.language).format(names);
  }

  /** The days in the order of this user's week, where Monday is 0. */
  week(): number[] {
    const first = Math.max(0, WEEKDAYS.indexOf(this.hass.locale.first_weekday));
    return WEEKDAYS.map((_, step) => (first + step) % 7);
  }

  /** The name of a day, where Monday is 0. */
  weekday(day: number, weekday: "long" | "short" | "narrow" = "short"): string {
    return this.of((day + 4) * DAY, { weekday, timeZone: "UTC" });
  }

  /** "62%", from 0.62 */
  percent(share: number): string {
    return share.toLocaleString(this.hass.language, { style: "percent" });
  }

  of(moment: Moment, options: Intl.DateTimeFormatOptions): string {
    return toDate(moment).toLocaleString(this.hass.language, { timeZone: this.timeZone, ...options });
  }

  private get timeZone(): string | undefined {
    return this.hass.locale.time_zone === "server" ? this.hass.config.time_zone : undefined;
  }

  /** "Yesterday" goes by the calendar, not by 24 hours. */
  private dayNumber(moment: Moment): number {
    const date = toDate(moment).toLocaleDateString("en-US", { timeZone: this.timeZone });
    return Date.parse(`${date} UTC`) / 1000 / DAY;
  }

  private clockStyle(): Intl.DateTimeFormatOptions {
    const wish = this.hass.locale.time_format;
    const locale = wish === "system" ? undefined : this.hass.language;
    const usual = new Intl.DateTimeFormat(locale, { hour: "numeric" }).resolvedOptions().hour12;
    const twelve = wish === "12" || (wish !== "24" && usual);
    return twelve ? { hour: "numeric", hourCycle: "h12" } : { hour: "2-digit", hourCycle: "h23" };
  }
}
