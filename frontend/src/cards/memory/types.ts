import type { Star } from "../../shared/answers";

export const isHub = (star: Star): boolean => star.id === star.cluster;

/** Stars of one group lie together and share a colour. Those under no hub are grouped by what they are. */
export const groupOf = (star: Star): string =>
  star.cluster ?? (star.kind === "saved" || star.kind === "taught" ? `:${star.kind}` : ":loose");
