import type { Body } from "./layout";

const MARGIN = 32;
const CLOSEST_FIT = 2.2;
export const MAX_ZOOM = 4;

/** The point of the layout that is in the middle, and how many pixels one of its units takes. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Just show these. */
export function framing(bodies: Body[], size: Size, margin = MARGIN): Camera {
  if (!bodies.length) return { x: 0, y: 0, zoom: 1 };
  const [xs, ys] = [bodies.map((body) => body.x), bodies.map((body) => body.y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const fit = (pixels: number, units: number) => Math.max(pixels - 2 * margin, pixels / 2) / units;
  const zoom = Math.min(CLOSEST_FIT, fit(size.width, right - left), fit(size.height, bottom - top));
  return { x: (left + right) / 2, y: (top + bottom) / 2, zoom };
}

/** Zoom around a point that is given in pixels from the middle, so that it stays under the finger. */
export function zoomed(camera: Camera, zoom: number, dx = 0, dy = 0): Camera {
  const shift = 1 / camera.zoom - 1 / zoom;
  return { x: camera.x + dx * shift, y: camera.y + dy * shift, zoom };
}

/** A share of the way to another camera, or all of it once the rest would not show. */
export function toward(from: Camera, to: Camera, share: number): Camera {
  const pixels = Math.hypot(to.x - from.x, to.y - from.y) * to.zoom;
  if (share >= 1 || (pixels < 0.5 && Math.abs(to.zoom / from.zoom - 1) < 0.002)) return to;
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    zoom: from.zoom * (to.zoom / from.zoom) ** share,
  };
}

/** The body that the arrow key in this direction leads to. Sideways distance counts double. */
export function nextOver(bodies: Body[], from: Body, [dx, dy]: [number, number]): Body | undefined {
  const cost = ({ x, y }: Body) => {
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    return ahead > 0 ? ahead + 2 * Math.abs((x - from.x) * dy - (y - from.y) * dx) : Infinity;
  };
  return least(bodies, cost, Infinity);
}

export function least(bodies: Body[], cost: (body: Body) => number, below: number): Body | undefined {
  let [best, lowest]: [Body | undefined, number] = [undefined, below];
  for (const body of bodies) {
    const own = cost(body);
    if (own < lowest) [best, lowest] = [body, own];
  }
  return best;
}
