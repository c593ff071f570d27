import { html, type TemplateResult } from "lit";
import type { JournalEntry, PictureView } from "../../shared/answers";
import type { Dreams } from "./types";

/** A dream takes three hours at most. */
const ONE_DREAM_MS = 3 * 3600_000;

/** What one dream left. A night with only private news has no picture. */
export interface Page {
  id: string;
  time: string;
  picture?: PictureView;
  entries: JournalEntry[];
}

/** Newest first. The household's entry is written just before its picture, and a person's after it. */
export function pagesOf({ pictures, entries }: Dreams): Page[] {
  const pages: Page[] = pictures.map((picture) => ({
    id: picture.id,
    time: picture.time,
    picture,
    entries: [],
  }));
  for (const entry of [...entries].sort((a, b) => Number(a.private) - Number(b.private))) {
    const gap = (page: Page) => Math.abs(Date.parse(page.time) - Date.parse(entry.time));
    const [nearest] = pages
      .filter(
        (page) => gap(page) < ONE_DREAM_MS && page.entries.every((other) => other.private !== entry.private),
      )
      .sort((a, b) => gap(a) - gap(b));
    if (nearest) nearest.entries.push(entry);
    else pages.push({ id: entry.id, time: entry.time, entries: [entry] });
  }
  return pages.sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
}

/** The daemon's Markdown has only a heading, paragraphs, a list and escapes. All else stays text. */
export function prose(markdown: string): TemplateResult[] {
  const plain = (text: string) => text.replace(/\\([\\`*_[\]<>#|~])/g, "$1");
  return markdown
    .split("\n\n")
    .filter((block) => !block.startsWith("# "))
    .map((block) =>
      block.startsWith("- ")
        ? html`<ul>${block
            .split(/^- /m)
            .slice(1)
            .map((line) => html`<li>${plain(line)}</li>`)}</ul>`
        : html`<p>${plain(block)}</p>`,
    );
}
