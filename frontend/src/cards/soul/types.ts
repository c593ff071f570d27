import type { SoulValue } from "../../shared/answers";

export const VALUES = ["honesty", "growth", "connection", "care"] as const satisfies SoulValue[];
