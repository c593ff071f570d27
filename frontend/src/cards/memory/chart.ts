import type { FoundStar, MemoryView, Star, StarDetail } from "../../shared/answers";
import type { Chart, Focus } from "./sky";
import { groupOf, isHub } from "./types";

const MAX_BY_NAME = 20;

/** The view, and any star beyond it that was found or followed. */
export function chartOf(view: MemoryView, found: FoundStar[], detail?: StarDetail): Chart {
  const near = detail ? [detail.star, ...detail.why, ...detail.links.map((link) => link.star)] : [];
  const inView = new Set(view.stars.map((star) => star.id));
  const guests = new Map(
    [...found, ...near].filter((star) => !inView.has(star.id)).map((star) => [star.id, star]),
  );
  const id = (place: number) => (view.stars[place] as Star).id;
  const links = view.links.map(([start, , end]): [string, string] => [id(start), id(end)]);
  for (const { star } of detail?.links ?? []) {
    if (detail && (guests.has(star.id) || guests.has(detail.star.id))) links.push([detail.star.id, star.id]);
  }
  return { stars: [...view.stars, ...guests.values()], links };
}

export function focusOf(view: MemoryView, found?: FoundStar[], detail?: StarDetail): Focus {
  if (!detail) return { lit: found && new Set(found.map((star) => star.id)), trail: [] };
  const trail = [detail.star, ...detail.why].map((star) => star.id);
  const members = isHub(detail.star) ? view.stars.filter((star) => groupOf(star) === detail.star.id) : [];
  const near = [...members, ...detail.links.map((link) => link.star)].map((star) => star.id);
  return { lit: new Set([...trail, ...near]), trail };
}

/** The daemon finds whole words. Names in view are matched here too, so half a word finds something. */
export function withNamesakes(view: MemoryView, query: string, found: FoundStar[]): FoundStar[] {
  const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const [wanted, known] = [plain(query), new Map(found.map((star) => [star.id, star]))];
  const named = view.stars
    .filter((star) => plain(star.name).includes(wanted))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_BY_NAME)
    .map((star) => known.get(star.id) ?? { ...star, text: "" });
  return [...new Set([...named, ...found])];
}
