/** What the daemon answers. The modules of memory/card/ make these. */

export interface Star {
  id: string;
  name: string;
  /** A node's kind; or `saved`, `taught`, `said` or `seen` for words that were kept whole. */
  kind: string;
  weight: number;
  heat: number;
  /** The id of its hub. */
  cluster: string | null;
  private?: true;
  archived?: true;
  faded?: true;
  pinned?: true;
}

export interface View {
  version: string | null;
  stars: Star[];
  /** Two places in `stars`, with the relation between them. */
  links: [number, string, number][];
  more: boolean;
  /** False while the graph store is away. */
  graph: boolean;
}

export type Found = Star & { text: string };
export type Deed = "correct" | "pin" | "share" | "forget";

export interface Source {
  text: string;
  time: number;
  speaker: string | null;
  origin: string;
  title: string | null;
}

export interface Detail {
  star: Star;
  text: string;
  guess: boolean;
  until: number | null;
  sources: Source[];
  source_count: number;
  why: Star[];
  links: { relation: string; outgoing: boolean; star: Star }[];
  may: Deed[];
}

export const isHub = (star: Star): boolean => star.id === star.cluster;

/** Stars of one group lie together and share a colour. Those under no hub are grouped by what they are. */
export const groupOf = (star: Star): string =>
  star.cluster ?? (star.kind === "saved" || star.kind === "taught" ? `:${star.kind}` : ":loose");
