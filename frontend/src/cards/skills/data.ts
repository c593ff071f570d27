/** Send `tomte/skills/<command>`, and give whether it worked. */
export type Change = (command: string, fields: Record<string, unknown>) => Promise<boolean>;
