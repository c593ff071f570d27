import type { Star } from "../../shared/answers";
import { groupOf, isHub } from "./types";

/** Neighbours in this list differ most. styles.ts has those that the theme lacks. */
const HUES = ["lake", "amber", "berry", "moss", "dusk", "clay", "teal", "orchid", "olive", "sky", "rose"];
const OF_NO_HUB: Record<string, string> = { ":saved": "amber", ":taught": "dusk", ":loose": "stone" };

/** Gives each group the name of a colour, which it keeps while the card is open. */
export class Palette {
  private hues = new Map<string, string>();

  /** The heaviest hubs choose first. */
  meet(stars: Star[]): void {
    const hubs = stars.filter(isHub).sort((a, b) => b.weight - a.weight || a.id.localeCompare(b.id));
    for (const hub of hubs) this.ofGroup(hub.id);
  }

  of(star: Star): string {
    return star.kind === "scar" ? "ember" : this.ofGroup(groupOf(star));
  }

  ofGroup(group: string): string {
    const hue = OF_NO_HUB[group] ?? this.hues.get(group) ?? (HUES[this.hues.size % HUES.length] as string);
    if (!(group in OF_NO_HUB)) this.hues.set(group, hue);
    return hue;
  }
}
