/** Why a command failed, in words for whoever pressed the button. Text meant for programmers is never shown. */

import type { Hass, Refusal } from "./hass";
import { translate } from "./translate";

/** The daemon has weighed these, and words its `detail` for people. */
const EXPLAINED = ["invalid", "not_allowed", "busy"];
const PLAIN: Record<string, string> = {
  unauthorized: "unauthorized",
  not_found: "gone",
  invalid_format: "unfit",
  failed: "did_not_work",
  daemon_away: "no_answer",
  timeout: "late",
};

const codeOf = (error: unknown): unknown => (error as Refusal | undefined)?.code;

/** Whether the daemon said no, which most often means that the card shows an older state. */
export const isRefusal = (error: unknown): boolean =>
  ["invalid", "not_allowed", "not_found"].includes(String(codeOf(error)));

export async function reasonOf(hass: Hass, error: unknown): Promise<string> {
  const common = (key: string) => translate(hass.language, `common.${key}`);
  // A bare Error is a card's own, with a translated message.
  if (error instanceof Error) return error.name === "Error" ? error.message : common("did_not_work");
  const code = codeOf(error);
  if (typeof code !== "string") return common("no_connection");
  if (PLAIN[code]) return common(PLAIN[code]);
  const { translation_domain: domain, translation_key: key, translation_placeholders } = error as Refusal;
  const detail = translation_placeholders?.detail;
  if (detail && EXPLAINED.includes(code)) return asSentence(detail, hass.language);
  if (!domain || !key) return common("did_not_work");
  const localize = await hass.loadBackendTranslation("exceptions", domain).catch(() => undefined);
  const text = localize?.(`component.${domain}.exceptions.${key}.message`, translation_placeholders);
  return text || common("did_not_work");
}

const asSentence = (text: string, language: string): string =>
  text.charAt(0).toLocaleUpperCase(language) + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");
