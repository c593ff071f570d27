/** A subject is a star that only names what some facts are about. It can be neither corrected nor forgotten. */

import type { MemoryView, Star, StarDetail } from "../../shared/answers";

/** A view without the topics that have one fact each: such a name adds nothing, and is often a poor guess. */
export interface TidyView extends MemoryView {
  leftOut: ReadonlySet<string>;
}

export function tidied(view: MemoryView): TidyView {
  const sizes = new Map<string | null, number>();
  for (const { cluster } of view.stars) sizes.set(cluster, (sizes.get(cluster) ?? 0) + 1);
  const isIdle = ({ subject, kind, id }: Star) => subject && kind === "topic" && sizes.get(id) === 2;
  const stars = view.stars.filter((star) => !isIdle(star));
  const places = new Map(stars.map((star, place) => [star, place]));
  const links = view.links.flatMap(([start, relation, end]): MemoryView["links"] => {
    const [from, to] = [start, end].map((place) => places.get(view.stars[place] as Star));
    return from === undefined || to === undefined ? [] : [[from, relation, to]];
  });
  return { ...view, stars, links, leftOut: new Set(view.stars.filter(isIdle).map(({ id }) => id)) };
}

/** What was found, with the memories themselves first. */
export const tidiedStars = <Found extends Star>(stars: Found[], { leftOut }: TidyView): Found[] =>
  stars.filter(({ id }) => !leftOut.has(id)).sort((a, b) => Number(!b.subject) - Number(!a.subject));

export const tidiedDetail = (detail: StarDetail, { leftOut }: TidyView): StarDetail => ({
  ...detail,
  why: detail.why.filter(({ id }) => !leftOut.has(id)),
  links: detail.links.filter(({ star }) => !leftOut.has(star.id)),
});
