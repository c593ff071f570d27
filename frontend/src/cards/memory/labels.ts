import type { Size } from "./camera";
import type { Body } from "./layout";
import type { Dot, Scene } from "./painter";
import type { Pen, Point } from "./shapes";
import { isHub } from "./types";

const MAX_CHARS = 26;
const LINE_PIXELS = 16;
const NAME_PIXELS = 60;
const MAX_TRIED = 80;
/** Only a star of this many pixels is named unasked, so names appear as one comes closer. */
const NAMED_RADIUS = 4.6;
/** The sky has one name in so many square pixels at most. */
const AREA_OF_A_NAME = 13_000;
/** A hub's name stands outside its group, as that of a constellation does, unless that is this far off. */
const FARTHEST_PIXELS = 110;
const FEW_STARS = 25;
const NARROW_PIXELS = 420;
const RANK = { asked: 0, reason: 1, lit: 2, hub: 3, lone: 4, other: 5, none: 6 };

export interface Label {
  body: Body;
  text: string;
  font: string;
  x: number;
  y: number;
  width: number;
  strong: boolean;
}

/** As many names as fit without touching: what is asked about first, then hubs, then by weight. */
export function placeLabels(pen: Pen, family: string, scene: Scene, dots: Dot[], size: Size): Label[] {
  const wanted = dots
    .map((dot) => ({ dot, rank: rankOf(dot, scene) }))
    .filter(({ rank }) => rank < RANK.none)
    .sort((a, b) => a.rank - b.rank);
  const bright = dots.filter((dot) => !dot.dim);
  const labels: Label[] = [];
  for (const { dot, rank } of wanted.slice(0, MAX_TRIED)) {
    if (rank > RANK.lit && taken(labels, dots) > (size.width * size.height) / AREA_OF_A_NAME + 4) break;
    const { body } = dot;
    const text = shortened(body.star.name);
    pen.font = `${isHub(body.star) || rank === RANK.asked ? `500 ${size.width < NARROW_PIXELS ? 12 : 13}px` : "11.5px"} ${family}`;
    const width = pen.measureText(text).width;
    const inside = (x: number) => Math.min(size.width - width / 2 - 6, Math.max(width / 2 + 6, x));
    const free = spots(
      dot,
      width,
      rank === RANK.hub ? dots : [],
      rank <= RANK.reason && scene.trail.length > 1,
    )
      .map(([x, y]): Point => [y === dot.y ? x : inside(x), y])
      .filter(([x, y]) => x === inside(x) && Math.min(y, size.height - y) > 10)
      .filter(
        ([x, y]) => !labels.some((l) => overlap(l.x - x, (l.width + width) / 2 + 8, l.y - y, LINE_PIXELS)),
      );
    const clearOf = (counts: (star: Dot) => boolean) =>
      free.find(
        ([x, y]) =>
          !bright.some((o) => overlap(o.x - x, width / 2 + o.radius, o.y - y, 6 + o.radius) && counts(o)),
      );
    // A name that must show had better hide its own stars than seem to belong to others.
    const anyhow = () => clearOf((other) => other.body.group !== body.group) ?? free[0];
    const [x, y] = clearOf(() => true) ?? (rank <= RANK.hub ? anyhow() : undefined) ?? [];
    if (x && y)
      labels.push({
        body,
        text,
        font: pen.font,
        x,
        y,
        width,
        strong: rank <= RANK.lit || (rank > RANK.hub && dots.length <= FEW_STARS),
      });
  }
  return labels;
}

/** Among many stars, a long name counts as several. */
const taken = (labels: Label[], dots: Dot[]): number =>
  labels.reduce(
    (sum, { width }) => sum + (dots.length > FEW_STARS ? Math.max(1, width / NAME_PIXELS) : 1),
    0,
  );

function rankOf({ body, radius, dim }: Dot, scene: Scene): number {
  if (body === scene.pointed || body === scene.trail[0]) return RANK.asked;
  if (scene.trail.includes(body)) return RANK.reason;
  if (scene.lit) return dim ? RANK.none : RANK.lit;
  if (!scene.labels) return RANK.none;
  if (isHub(body.star)) return RANK.hub;
  if (body.group.size === 1) return RANK.lone;
  return radius >= NAMED_RADIUS ? RANK.other : RANK.none;
}

/** Where the middle of a name may be, the best first. On a trail it keeps to the side, off the arrows. */
function spots({ x, y, radius, body }: Dot, width: number, around: Dot[], onTrail: boolean): Point[] {
  const members = around.filter((other) => other.body.group === body.group);
  const edges = members.length
    ? [
        Math.max(...members.map((m) => m.y + m.radius)) + 12,
        Math.min(...members.map((m) => m.y - m.radius)) - 12,
      ]
    : [];
  const heights = [
    ...edges.filter((edge) => Math.abs(edge - y) < FARTHEST_PIXELS),
    y + radius + 12,
    y - radius - 12,
  ];
  const beside = radius + 10 + width / 2;
  const sides = [x + beside, x - beside].map((side): Point => [side, y]);
  const stacked = heights.map((height): Point => [x, height]);
  return onTrail ? [...sides, ...stacked] : [...stacked, ...sides];
}

const overlap = (dx: number, width: number, dy: number, height: number): boolean =>
  Math.abs(dx) < width && Math.abs(dy) < height;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MAX_CHARS ? `${letters.slice(0, MAX_CHARS - 1).join("")}…` : name;
}
