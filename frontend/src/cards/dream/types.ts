import type { Feeling, Journal, NightView, PictureList } from "../../shared/answers";

export const FEELINGS = ["lovely", "funny", "puzzling", "gloomy"] as const satisfies Feeling[];

/** The integration puts it together from three answers and the status. */
export interface Dreams extends PictureList, Journal {
  nights: Omit<NightView, "changes">[];
  regeneration: number | null;
}

export interface Reaction {
  feeling?: Feeling;
  text?: string;
  shared: boolean;
}
