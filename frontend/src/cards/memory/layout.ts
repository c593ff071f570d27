import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Star } from "../../shared/answers";
import { groupOf, isHub } from "./types";

/** Above this many, stars take seats on a spiral: letting them push and pull would take most of a frame. */
export const CROWD = 300;
/** So that a search's few guests do not turn one kind of layout into the other. */
const CROWD_SLACK = 60;
const SEAT_GAP = 6;
/** A group is seated anew once this share of its room stands empty. */
const MAX_EMPTY = 0.25;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const ROOMY = 20;
const GROUP_TICKS = 120;
const TICKS = 140;
const NUDGE_ALPHA = 0.25;
const REST_ALPHA = 0.01;

interface Spot {
  x: number;
  y: number;
  radius: number;
}

export interface Group extends Spot {
  id: string;
  size: number;
  /** In a crowd: how many seats it has given out, and their area over π. */
  seats: number;
  taken: number;
}

export interface Body extends Spot {
  star: Star;
  group: Group;
  /** In a crowd: where it is from the middle of its group. */
  seat?: [number, number];
}

export interface Tie {
  source: Body;
  target: Body;
}

const spiral = (place: number, distance: number): [number, number] => [
  distance * Math.cos(place * GOLDEN_ANGLE),
  distance * Math.sin(place * GOLDEN_ANGLE),
];

const radiusOf = (star: Star): number => 1.4 + 1.15 * Math.sqrt(star.weight);
const roomFor = (star: Star): number => (radiusOf(star) + SEAT_GAP) ** 2;

/** Where the stars lie. Groups are packed first, and a star keeps its place when others come and go. */
export class Layout {
  bodies: Body[] = [];
  ties: Tie[] = [];
  groups: Group[] = [];
  byId = new Map<string, Body>();
  crowded = false;
  private packing = forceSimulation<Group>().stop();
  private simulation = forceSimulation<Body>().stop();

  /** `aspect` is the width over the height of what it should fill. */
  constructor(readonly aspect: number) {}

  get moving(): boolean {
    return this.bodies.length > 0 && (this.crowded ? this.packing : this.simulation).alpha() >= REST_ALPHA;
  }

  step(): void {
    (this.crowded ? this.packing : this.simulation).tick();
    if (this.crowded && !this.moving) this.seat();
  }

  update(stars: Star[], links: [string, string][]): void {
    const crowded = stars.length > CROWD + (this.byId.size && !this.crowded ? CROWD_SLACK : 0);
    if (crowded !== this.crowded) [this.crowded, this.groups, this.byId] = [crowded, [], new Map()];
    const before = this.byId;
    const groups = this.regroup(stars);
    while (!crowded && this.packing.alpha() >= REST_ALPHA) this.packing.tick();
    const placed = new Map<Group, number>();
    let news = 0;
    // Hubs first and then by weight, so that each spiral has its heaviest in the middle.
    this.bodies = [...stars]
      .sort((a, b) => Number(isHub(b)) - Number(isHub(a)) || b.weight - a.weight)
      .map((star) => {
        const group = groups.get(groupOf(star)) as Group;
        const place = placed.get(group) ?? 0;
        placed.set(group, place + 1);
        const known = before.get(star.id);
        if (known?.group !== group) news++;
        const [dx, dy] = place ? spiral(place + 1, ROOMY * Math.sqrt(place + 1)) : [0, 0];
        const { x, y } = known ?? { x: group.x + dx, y: group.y + dy };
        const seat = known?.group === group ? known.seat : undefined;
        return { star, group, x, y, seat, radius: radiusOf(star) };
      });
    this.byId = new Map(this.bodies.map((body) => [body.star.id, body]));
    this.ties = links.flatMap(([start, end]) => {
      const [source, target] = [this.byId.get(start), this.byId.get(end)];
      return source && target ? [{ source, target }] : [];
    });
    if (crowded) this.seat();
    else this.restart(before.size ? Math.max(this.simulation.alpha(), news ? NUDGE_ALPHA : 0) : 1);
  }

  /** Newcomers sit at the edge, so the others need not move. */
  private seat(): void {
    const empty = new Map(this.groups.map((group) => [group, group.taken]));
    for (const { group, star, seat } of this.bodies) {
      if (seat) empty.set(group, (empty.get(group) ?? 0) - roomFor(star));
    }
    const anew = new Set(this.groups.filter((group) => (empty.get(group) ?? 0) > MAX_EMPTY * group.taken));
    for (const group of anew) group.seats = group.taken = 0;
    for (const body of this.bodies) {
      const { group, star } = body;
      if (!body.seat || anew.has(group)) {
        group.taken += roomFor(star);
        body.seat = spiral(group.seats, group.seats++ && Math.sqrt(group.taken));
      }
      [body.x, body.y] = [group.x + body.seat[0], group.y + body.seat[1]];
    }
  }

  private regroup(stars: Star[]): Map<string, Group> {
    const known = new Map(this.groups.map((group) => [group.id, group]));
    const [sizes, rooms] = [new Map<string, number>(), new Map<string, number>()];
    for (const star of stars) {
      const id = groupOf(star);
      sizes.set(id, (sizes.get(id) ?? 0) + 1);
      rooms.set(id, (rooms.get(id) ?? 0) + (this.crowded ? roomFor(star) / (1 - MAX_EMPTY) : ROOMY ** 2));
    }
    const spacing = Math.sqrt([...rooms.values()].reduce((sum, room) => sum + room, 0) / stars.length);
    const grown = [...sizes].some(([id, size]) => size > (known.get(id)?.size ?? 0));
    const ticks = known.size ? GROUP_TICKS / 4 : GROUP_TICKS;
    const stretch = Math.sqrt(this.aspect);
    const span = spacing * Math.sqrt(stars.length / sizes.size) * 1.4;
    this.groups = [...sizes]
      .sort(([one, a], [other, b]) => b - a || one.localeCompare(other))
      .map(([id, size], place) => {
        const [x, y] = spiral(place, span * Math.sqrt(place));
        const group = known.get(id) ?? { id, x: x * stretch, y: y / stretch, seats: 0, taken: 0 };
        return Object.assign(group, {
          size,
          radius: Math.sqrt((rooms.get(id) ?? 0) + spacing ** 2) + spacing,
        });
      });
    if (grown) {
      this.packing = forceSimulation(this.groups)
        .stop()
        .alpha(known.size ? NUDGE_ALPHA : 1)
        .alphaDecay(1 - REST_ALPHA ** (1 / ticks))
        .force(
          "apart",
          forceCollide<Group>((group) => group.radius),
        )
        .force("x", forceX().strength(0.05 / this.aspect ** 1.5))
        .force("y", forceY().strength(0.05 * this.aspect));
    }
    return new Map(this.groups.map((group) => [group.id, group]));
  }

  private restart(alpha: number): void {
    const pull = (body: Body) => (isHub(body.star) ? 0.6 : 0.09);
    const within = this.ties.filter((tie) => tie.source.group === tie.target.group);
    this.simulation = forceSimulation(this.bodies)
      .stop()
      .alpha(alpha)
      .alphaDecay(1 - REST_ALPHA ** (1 / TICKS))
      .force("x", forceX<Body>((body) => body.group.x).strength(pull))
      .force("y", forceY<Body>((body) => body.group.y).strength(pull))
      .force(
        "ties",
        forceLink<Body, Tie>(within)
          .distance((tie) => tie.source.radius + tie.target.radius + 26)
          .strength(0.5),
      )
      .force(
        "apart",
        forceCollide<Body>((body) => body.radius + 5),
      )
      .force("repel", forceManyBody().strength(-62).distanceMax(100));
  }
}
