import type { Camera, Size } from "./camera";
import { type Label, placeLabels } from "./labels";
import { type Body, CROWD, type Layout } from "./layout";
import type { Palette } from "./palette";
import { arrow, bend, cleared, disc, type Pen, type Projection, ring, spark, TURN } from "./shapes";
import { isHub } from "./types";

const GLOW_PIXELS = 64;
/** Light has no edges, so it is drawn small and stretched. That is most of what keeps a crowd smooth. */
const LIGHT_SCALE = 1 / 3;
const DIMMED = 0.2;
const MAX_SLIDE = 0.4;
const OFF_SCREEN = 40;
/** How many glows, lines or stars of a crowd are painted in one frame. */
const SLICE = 350;

export interface Scene {
  layout: Layout;
  palette: Palette;
  camera: Camera;
  /** With these, all others are dimmed. */
  lit?: ReadonlySet<string>;
  /** The chosen star, and then its reasons. */
  trail: Body[];
  pointed?: Body;
  labels: boolean;
}

/** A body on the screen. */
export interface Dot {
  body: Body;
  x: number;
  y: number;
  radius: number;
  dim: boolean;
}

const sharp = (): number => Math.min(devicePixelRatio, 2);

export const radiusAt = (body: Body, zoom: number): number =>
  Math.max(1.2, body.radius * (zoom > 1 ? Math.sqrt(zoom) : zoom ** 0.85));

/** Haze and glow behind; lines and stars in front. */
export type Sheet = [back: HTMLCanvasElement, front: HTMLCanvasElement];

/** Yields after each slice of a crowd, so that the rest can wait for the next frame. */
export type Painting = Generator<void, void>;

const projection =
  (camera: Camera, size: Size): Projection =>
  ({ x, y }) => [
    (x - camera.x) * camera.zoom + size.width / 2,
    (y - camera.y) * camera.zoom + size.height / 2,
  ];

function* sliced<Item>(items: Item[], crowded: boolean, draw: (item: Item) => void): Painting {
  for (const [place, item] of items.entries()) {
    if (crowded && place % SLICE === 0) yield;
    draw(item);
  }
}

/** A crowd is painted on the spare sheet, which then takes the other's place. Names lie on top of both. */
export class Painter {
  private colours = new Map<string, string>();
  private glows = new Map<string, HTMLCanvasElement>();
  private dark = false;
  private font = "";
  private painted?: { scene: Scene; dots: Dot[]; size: Size; labels: Label[] };

  constructor(
    private shown: Sheet,
    private spare: Sheet,
    private readonly top: HTMLCanvasElement,
  ) {}

  /** The theme may have changed. */
  restyle(dark: boolean): void {
    this.dark = dark;
    this.font = "";
    this.colours.clear();
    this.glows.clear();
  }

  /** Move the last painting, which costs nothing. Says how well that stands in for a new one. */
  slide(camera: Camera, size: Size): "exactly" | "roughly" | "badly" {
    if (!this.painted) return "badly";
    const from = this.painted.scene.camera;
    const scale = camera.zoom / from.zoom;
    const [dx, dy] = [(from.x - camera.x) * camera.zoom, (from.y - camera.y) * camera.zoom];
    const far = Math.max(Math.abs(dx) / size.width, Math.abs(dy) / size.height, Math.abs(Math.log(scale)));
    const transform = far ? `translate(${dx}px, ${dy}px) scale(${scale})` : "";
    for (const canvas of [...this.shown, this.top]) canvas.style.transform = transform;
    if (!far) return "exactly";
    return far <= MAX_SLIDE && this.painted.dots.length > CROWD ? "roughly" : "badly";
  }

  *paint(scene: Scene, size: Size): Painting {
    const { camera, lit } = scene;
    const at = projection(camera, size);
    const dots: Dot[] = [];
    for (const body of scene.layout.bodies) {
      const [x, y] = at(body);
      if (Math.min(x, y, size.width - x, size.height - y) < -OFF_SCREEN) continue;
      dots.push({ body, x, y, radius: radiusAt(body, camera.zoom), dim: !!lit && !lit.has(body.star.id) });
    }
    // What is in motion cannot be painted over several frames.
    const crowded = dots.length > CROWD && !scene.layout.moving;
    const [back, front] = crowded ? this.spare : this.shown;
    yield* this.light(cleared(back, size, LIGHT_SCALE), scene, dots, at, crowded);
    const pen = cleared(front, size, sharp());
    yield* this.lines(pen, scene, at, crowded);
    yield* sliced(dots, crowded, (dot) => this.star(pen, dot, this.colour(scene.palette.of(dot.body.star))));
    if (crowded) yield;
    this.font ||= getComputedStyle(this.top).fontFamily;
    const labels = placeLabels(pen, this.font, scene, dots, size);
    if (crowded) {
      yield;
      [this.shown, this.spare] = [this.spare, this.shown];
      for (const canvas of [...this.shown, ...this.spare]) canvas.classList.toggle("spare");
    }
    this.painted = { scene, dots, size, labels };
  }

  /** The rings and the names, which are all that changes as the mouse moves. */
  annotate(pointed?: Body): void {
    if (!this.painted) return;
    const { scene, dots, size, labels } = this.painted;
    const pen = cleared(this.top, size, sharp());
    pen.globalAlpha = 1;
    for (const body of new Set([scene.trail[0], pointed])) {
      if (!body) continue;
      pen.strokeStyle = this.colour(body === scene.trail[0] ? "text" : "muted");
      ring(pen, ...projection(scene.camera, size)(body), radiusAt(body, scene.camera.zoom) + 5, 1.5);
    }
    this.names(
      pen,
      scene.palette,
      pointed ? placeLabels(pen, this.font, { ...scene, pointed }, dots, size) : labels,
    );
  }

  private *light(pen: Pen, scene: Scene, dots: Dot[], at: Projection, crowded: boolean): Painting {
    const glow = (hue: string, x: number, y: number, reach: number, strength: number) => {
      pen.globalAlpha = strength;
      pen.drawImage(this.glow(hue), x - reach, y - reach, 2 * reach, 2 * reach);
    };
    for (const group of scene.layout.groups) {
      const reach = group.radius * scene.camera.zoom * 1.7;
      glow(scene.palette.ofGroup(group.id), ...at(group), reach, scene.lit ? 0.07 : this.dark ? 0.24 : 0.2);
    }
    const strength = (this.dark ? 0.95 : 0.65) * (dots.length > CROWD ? 0.6 : 1);
    const bright = dots.filter((dot) => !dot.dim);
    yield* sliced(bright, crowded, ({ body, x, y, radius }) => {
      // Steepened, since all that was used this month is above a half.
      const heat = body.star.heat ** 2.5;
      if (heat > 0.05)
        glow(scene.palette.of(body.star), x, y, radius * (2 + 2.8 * heat) + 3, heat * strength);
    });
  }

  private *lines(pen: Pen, scene: Scene, at: Projection, crowded: boolean): Painting {
    const chosen = scene.trail[0];
    const dense = scene.layout.bodies.length > CROWD;
    pen.lineWidth = crowded ? 1 / pen.getTransform().a : 1;
    yield* sliced(scene.layout.ties, crowded, ({ source, target }) => {
      const near = source === chosen || target === chosen;
      const within = source.group === target.group;
      if (crowded && !within && !near) return;
      pen.globalAlpha = near ? 0.85 : (scene.lit ? DIMMED : 1) * (within && !dense ? 0.45 : 0.22);
      pen.strokeStyle = this.colour(scene.palette.of(source.star));
      pen.beginPath();
      pen.moveTo(...at(source));
      if (within) pen.lineTo(...at(target));
      else pen.quadraticCurveTo(...bend(at(source), at(target)), ...at(target));
      pen.stroke();
    });
    pen.globalAlpha = 0.9;
    pen.strokeStyle = this.colour("text");
    scene.trail.slice(1).forEach((reason, step) => {
      const start = scene.trail[step] as Body;
      const [from, to] = [at(start), at(reason)];
      const via = start.group === reason.group ? from : bend(from, to);
      arrow(pen, from, via, to, radiusAt(reason, scene.camera.zoom) + 3);
    });
  }

  private star(pen: Pen, { body: { star }, x, y, radius, dim }: Dot, colour: string): void {
    pen.globalAlpha = dim ? DIMMED : star.faded ? 0.45 : 1;
    pen.fillStyle = pen.strokeStyle = colour;
    pen.beginPath();
    if (star.kind === "scar") {
      spark(pen, x, y, radius * 1.7);
    } else if (star.archived) {
      pen.fillStyle = this.colour("surface");
      pen.arc(x, y, radius, 0, TURN);
    } else if (star.kind === "taught") {
      pen.rect(x - radius * 0.85, y - radius * 0.85, radius * 1.7, radius * 1.7);
    } else {
      pen.arc(x, y, radius, 0, TURN);
    }
    pen.fill();
    if (star.archived) ring(pen, x, y, radius, 1.3);
    if (radius < 2) return;
    if (this.dark && !dim && star.heat > 0.5 && !star.pinned && !["scar", "taught"].includes(star.kind)) {
      pen.globalAlpha = star.heat ** 3 * 0.75;
      pen.fillStyle = "white";
      disc(pen, x, y, radius * 0.62);
      pen.globalAlpha = 1;
    }
    if (star.private) {
      pen.setLineDash([1.5, 2.5]);
      ring(pen, x, y, radius + 2.5, 1);
      pen.setLineDash([]);
    }
    if (star.pinned) {
      pen.fillStyle = this.colour("surface");
      disc(pen, x, y, radius * 0.35);
    }
  }

  private names(pen: Pen, palette: Palette, labels: Label[]): void {
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    pen.lineWidth = 3;
    pen.strokeStyle = this.colour("surface");
    for (const { text, font, x, y, body, strong } of labels) {
      pen.font = font;
      pen.globalAlpha = 0.7;
      pen.strokeText(text, x, y);
      const hub = isHub(body.star) && !strong;
      pen.globalAlpha = hub || strong ? 1 : 0.78;
      pen.fillStyle = this.colour(hub ? palette.of(body.star) : "text");
      pen.fillText(text, x, y);
      if (!hub) continue;
      // A hue alone has too little contrast for text.
      pen.globalAlpha = 0.4;
      pen.fillStyle = this.colour("text");
      pen.fillText(text, x, y);
    }
  }

  private colour(name: string): string {
    const colour = this.colours.get(name) ?? getComputedStyle(this.top).getPropertyValue(`--${name}`);
    this.colours.set(name, colour);
    return colour;
  }

  private glow(hue: string): HTMLCanvasElement {
    const known = this.glows.get(hue);
    if (known) return known;
    const sprite = document.createElement("canvas");
    const pen = cleared(sprite, { width: GLOW_PIXELS, height: GLOW_PIXELS }, 1);
    const middle = GLOW_PIXELS / 2;
    const fade = pen.createRadialGradient(middle, middle, 0, middle, middle, middle);
    for (let stop = 0; stop <= 8; stop++)
      fade.addColorStop(stop / 8, `rgb(0 0 0 / ${(1 - (stop / 8) ** 2) ** 4})`);
    for (const style of [fade, this.colour(hue)]) {
      pen.fillStyle = style;
      pen.fillRect(0, 0, GLOW_PIXELS, GLOW_PIXELS);
      pen.globalCompositeOperation = "source-in";
    }
    this.glows.set(hue, sprite);
    return sprite;
  }
}
