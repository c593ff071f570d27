// Written from addon/src/tomte/protocol/ by script/generate. Do not edit.

/** Every skill, and the `name` of the one that was added. */
export interface AddedSkill {
  skills: (SkillView | UnreadableSkill)[];
  name: string;
}

export type AgendaAction = "finish" | "move" | "move_all" | "skip" | "cancel";

/** One occurrence of a promise. `local` is its `time` on the household's clock: 2027-01-11T07:30. */
export interface AgendaRow {
  promise_id: string;
  kind: PromiseKind;
  text: string;
  time: number | null;
  local: string | null;
  state: AgendaState;
  when: string;
  has_others: boolean;
  people: string[];
  set_by: string | null;
  shared: boolean;
  actions: AgendaAction[];
}

export type AgendaState = "ahead" | "held" | "put_off" | "told" | "ringing";

/** The rows in order, those without a time last. `left_out` counts the promises beyond the limit. */
export interface AgendaView {
  today: string;
  rows: AgendaRow[];
  left_out: number;
}

/** What a camera shows, in words. */
export interface CameraDescription {
  description: string;
}

/** The charter in the viewer's language, with the hard rules first. */
export interface CharterView {
  name: string;
  purpose: string;
  rules: string[];
}

/** Who has said that they will see to something. `own` is the viewer. */
export interface Claim {
  name: string;
  own: boolean;
}

/** What the caller allows their private matter to be used for. */
export interface Consent {
  provider: boolean;
  provider_name: string | null;
  training: boolean;
  routines?: boolean;
}

/** A decision to speak or keep silent, with its `explanation` in words. */
export interface DecisionView {
  time: string;
  outcome: "spoke" | "held" | "dropped";
  reason: string;
  subjects: string[];
  entity_ids: string[];
  people: string[];
  text: string;
  reading: string | null;
  duration_minutes: number | null;
  usual_minutes: number | null;
  explanation: string;
  evidence?: EvidenceView;
}

/** What a dream wrote, and how large the caller's core memory and its index are after it. */
export interface DreamReport {
  journal: string;
  facts_added: number;
  core_tokens: number;
  index_tokens: number;
}

/** The answer to a request that only succeeds or fails. */
export interface Empty {
}

/**
 * What an observation rests on: a value for each day from the date `first`, or for each hour of the day.
 *
 * Null is a day that does not count. The last `recent` values were compared with `usual`.
 */
export interface EvidenceView {
  unit: string;
  step: "day" | "hour";
  first: string | null;
  values: (number | null)[];
  usual: number | null;
  recent: number;
}

/** The latest decisions, newest first, and what Tomte is still watching. */
export interface Explanation {
  summary: string;
  quiet: string;
  watching: string[];
  decisions: DecisionView[];
}

/** A page of records in the export format. The last page has no `next`. */
export interface ExportPage {
  records: Record<string, unknown>[];
  next: string | null;
}

export type Feeling = "lovely" | "funny" | "puzzling" | "gloomy";

/** A star that a search found, with the start of its words. */
export interface FoundStar {
  id: string;
  name: string;
  kind: string;
  weight: number;
  heat: number;
  cluster: string | null;
  private?: true;
  archived?: true;
  faded?: true;
  pinned?: true;
  subject?: true;
  text: string;
}

/** The stars that a search found, the best first. Unless `exact`, they are only close in meaning. */
export interface FoundStars {
  exact: boolean;
  stars: FoundStar[];
}

/** A habit, and the id of the turn that is its `source`. A rule never `fades`. */
export interface HabitView {
  id: string;
  text: string;
  private: boolean;
  fades: string | null;
  source: string;
}

/** The id of what a request made or changed. */
export interface Identified {
  id: string;
}

/** The latest entries, newest first. */
export interface Journal {
  entries: JournalEntry[];
}

/** What someone said that an entry got wrong. */
export interface JournalCorrection {
  id: string;
  text: string;
}

/** An entry of the journal. Its `text` is Markdown: a date, paragraphs and a list. */
export interface JournalEntry {
  id: string;
  time: string;
  private: boolean;
  text: string;
  corrections: JournalCorrection[];
}

/**
 * A concern or an open loop. Only a loop has an `id`; a concern says whether it was `told` already.
 *
 * A concern is `due` when the viewer will hear of it, or else the others. A `hold` says why no sooner.
 */
export interface Matter {
  id?: string;
  kind: string;
  text: string;
  due: number | null;
  hold?: string | null;
  to_others?: boolean;
  roughly?: boolean;
  told?: boolean;
  claim?: Claim;
  private: boolean;
}

export type MemoryAction = "correct" | "pin" | "share" | "forget";

/** A link between a memory and another `star`. */
export interface MemoryLink {
  relation: string;
  outgoing: boolean;
  star: Star;
}

/** A turn that a memory rests on. */
export interface MemorySource {
  text: string;
  time: number;
  speaker: string | null;
  origin: string;
  title: string | null;
}

/**
 * The stars that a viewer sees. A link is two places in `stars`, with the relation between them.
 *
 * While the graph store is away, `graph` is false and there is no `version`.
 */
export interface MemoryView {
  version: string | null;
  stars: Star[];
  links: [number, string, number][];
  more: boolean;
  graph: boolean;
}

export type Mood = "content" | "cheerful" | "tired" | "hurt";

/** What a night did to one item of memory. */
export interface NightChange {
  action: string;
  kind: string;
  id: string;
  text: string;
}

/** The latest nights, newest first. */
export interface NightList {
  nights: NightView[];
}

/** A night, with those of its changes that the viewer may see. */
export interface NightView {
  id: string;
  time: string;
  undone: boolean;
  changes: NightChange[];
}

/** The observations of the last three weeks, newest first. */
export interface ObservationList {
  observations: ObservationView[];
}

/** Something that Tomte has noticed, and its `grounds` in words. */
export interface ObservationView {
  id: string;
  kind: string;
  time: string;
  text: string;
  grounds: string;
  private: boolean;
  plot: PlotView | null;
}

/** An `Occurrence` in an answer. */
export interface OccurrenceRow {
  promise_id: string;
  time: number;
  summary: string;
}

/** The occurrences of the household's promises, in order. */
export interface OccurrenceRows {
  occurrences: OccurrenceRow[];
}

/** The gallery, newest first. */
export interface PictureList {
  pictures: PictureView[];
}

/** What an image generator should paint. Only the first who asks gets a `description`. */
export interface PictureOffer {
  description: string | null;
}

/** Tomte's opinion of a picture, and whether a model `looked` at it. */
export interface PictureOpinion {
  text: string;
  private: boolean;
  looked: boolean;
}

/** A person's reaction to a picture. */
export interface PictureReaction {
  text: string;
  private: boolean;
  feeling: Feeling | null;
}

/** A symbol in a picture, with its `meaning` if the viewer may see that. */
export interface PictureSymbol {
  symbol: string;
  meaning: string | null;
}

/** A dream's picture. It is `generated` if an image generator made it. */
export interface PictureView {
  id: string;
  time: string;
  title: string;
  generated: boolean;
  symbols: PictureSymbol[];
  reactions: PictureReaction[];
  opinions: PictureOpinion[];
}

/** Evidence, with the name of what it `measure`s. With `weekends`, those are set against the usual. */
export interface PlotView {
  evidence: EvidenceView;
  measure: string;
  weekends: boolean;
}

/** One person's preferences. Only they see what they have `muted`. */
export interface Preferences {
  talkativeness: Talkativeness;
  quiet_start: string | null;
  quiet_end: string | null;
  check_ins: boolean;
  link_only: boolean;
  watched_routines: RoutineKind[];
  may_wake?: WakeKind[];
  muted: string[];
  muted_words?: Record<string, string>;
}

export type Pressure = "desire" | "thought" | "contact" | "concern" | "social_debt";

/** A replay of the `days` for which the home has a history. */
export interface PreviewReport {
  messages: ReplayedMessage[];
  held: ReplayedHold[];
  quiet: QuietSpan[];
  days: number;
  summary: string;
}

/** What came of a change, in words. There are none if the occurrence was gone already. */
export interface PromiseChanged {
  changed: boolean;
  text: string;
}

/** How words were read: `ready` to be saved as `rows`, or `asking` for a part, or at an end. */
export interface PromiseDraft {
  draft_id: string;
  stage: "ready" | "asking" | "saved" | "refused";
  text: string;
  choices: string[];
  rows: AgendaRow[];
}

export type PromiseKind = "reminder" | "alarm" | "command" | "watch" | "message" | "wish";

/** A promise that is still to be kept. `due` is ISO 8601, `repeat` has RRULEs, and `when` is in words. */
export interface PromiseRow {
  id: string;
  kind: PromiseKind;
  text: string;
  people: string[];
  due: string | null;
  repeat: string[];
  when: string;
  private: boolean;
}

/** The promises that the caller may see, soonest first. */
export interface PromiseRows {
  promises: PromiseRow[];
}

/** Tomte at this moment, as one viewer may see it. */
export interface Pulse {
  mood: Mood;
  energy: number;
  pressures: Record<Pressure, number>;
  thresholds: Record<string, number>;
  quiet: boolean;
  quiet_until?: number | null;
  quiet_until_roughly?: boolean;
  proactive: boolean;
  breaker: "flood" | "tired" | "model" | null;
  hushed_until: number | null;
  alarms: string[];
  mind: Matter[];
  waiting: WaitingMessage[];
  said: SaidMessage[];
  muted?: number;
}

/** A span of quiet hours in a replay. */
export interface QuietSpan {
  start: string;
  end: string;
}

/** The memories that answer a query, the best first. */
export interface Recalled {
  memories: RecalledTurn[];
}

/** A node that was learned from a recalled turn, with the summaries of its reasons in `why`. */
export interface RecalledFact {
  id: string;
  kind: string;
  summary: string;
  label: string;
  since: string;
  until: string | null;
  archived: boolean;
  faded: boolean;
  heat: number;
  hub: string | null;
  why: string[];
}

/** A turn, with the facts that were learned from it. */
export interface RecalledTurn {
  id: string;
  text: string;
  time: string;
  speaker: string | null;
  origin: string;
  private: boolean;
  outdated: boolean;
  title?: string;
  facts: RecalledFact[];
}

/** The number of items that were forgotten. */
export interface Removed {
  removed: number;
}

/** A message that Tomte would have held back, and why. */
export interface ReplayedHold {
  time: string;
  entity_ids: string[];
  reason: string;
  text: string;
}

/** A message that Tomte would have sent. */
export interface ReplayedMessage {
  time: string;
  urgency: Urgency;
  silent: boolean;
  entity_ids: string[];
  text: string;
}

export type RoutineKind = "waking" | "leaving" | "returning" | "bedtime" | "device";

/**
 * A routine of the person or device that is named. `own` is the viewer's, or the household's.
 *
 * `learned` is in minutes from the midnight that begins its day, so a bedtime may exceed a day.
 * `minute` is the same after correction, or null if the routine was dismissed.
 */
export interface RoutineView {
  id: string;
  kind: RoutineKind;
  name: string | null;
  weekdays: number[];
  learned: number;
  minute: number | null;
  spread: number;
  corrected: boolean;
  own: boolean;
  editable: boolean;
}

/** A message that was sent. */
export interface SaidMessage {
  text: string;
  reason: string;
  people: string[];
  private: boolean;
  time: number;
  claim?: Claim;
}

/** A secret that a skill declares, and whether it is `set`. Its value is never sent. */
export interface SecretView {
  name: string;
  hosts: string[];
  set: boolean;
}

/** A sitting. Its `reason` and the voices' words are empty if it came from another's conversation. */
export interface SittingView {
  id: string;
  time: string;
  value: SoulValue;
  direction: "up" | "down";
  outcome: "passed" | "rejected" | "vetoed";
  before: number;
  after: number;
  undone: string | null;
  reason: string;
  voices: VoiceView[];
}

/** The text of one file of a skill. */
export interface SkillFile {
  text: string;
}

/** Every skill. */
export interface SkillList {
  skills: (SkillView | UnreadableSkill)[];
}

/** A tool of a skill. `parameters` is a JSON schema. */
export interface SkillToolView {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
  read_only: boolean;
}

/** A skill, with all that approving it allows. A change names the `digest` of its files that was shown. */
export interface SkillView {
  name: string;
  approved: boolean;
  description: string;
  digest: string;
  files: string[];
  tools: SkillToolView[];
  hosts: string[];
  secrets: SecretView[];
  signals: string[];
  needs_shell: string[];
}

export type SoulValue = "honesty" | "growth" | "connection" | "care";

/** The soul as one viewer may see it, with the newest sitting first. */
export interface SoulView {
  charter: CharterView;
  pace: number;
  values: Record<SoulValue, number>;
  habits: HabitView[];
  sittings: SittingView[];
}

/**
 * A memory as the card draws it. `cluster` is the id of its hub.
 *
 * `kind` is a node's, or else `saved`, `taught`, `said` or `seen` for words that were kept whole.
 * A mark that does not hold is left out: most stars have none, and a view has thousands.
 */
export interface Star {
  id: string;
  name: string;
  kind: string;
  weight: number;
  heat: number;
  cluster: string | null;
  private?: true;
  archived?: true;
  faded?: true;
  pinned?: true;
  subject?: true;
}

/** One memory in full, with what the viewer `may` do to it. */
export interface StarDetail {
  star: Star;
  text: string;
  guess: boolean;
  until: number | null;
  sources: MemorySource[];
  source_count: number;
  why: Star[];
  links: MemoryLink[];
  may: MemoryAction[];
}

/** A sentence that is understood with no model. One that `acts` is no mere question. */
export interface Suggestion {
  text: string;
  acts: boolean;
}

/** What the caller could say. */
export interface Suggestions {
  suggestions: Suggestion[];
}

export type Talkativeness = "quiet" | "normal" | "chatty";

/** The answer to a viewer who has this `version` already. */
export interface UnchangedView {
  version: string;
}

/** A skill that cannot be read, and why. */
export interface UnreadableSkill {
  name: string;
  approved: boolean;
  problem: string;
}

export type Urgency = "urgent" | "normal" | "low";

/** Tomte's whole answer in a turn. With `listen`, it expects a reply. */
export interface Utterance {
  text: string;
  listen: boolean;
  passed?: boolean;
  choices?: string[];
}

/** What one voice said in a sitting, and whether its ballot `counts`. */
export interface VoiceView {
  voice: string;
  ballot: "yes" | "no" | "veto" | "abstain";
  counts: boolean;
  words: string;
}

/** A message that is held or scheduled. It goes when it is `due`, if that is known. */
export interface WaitingMessage {
  text: string;
  reason: string;
  people: string[];
  private: boolean;
  due: number | null;
  to_others?: boolean;
  roughly?: boolean;
}

export type WakeKind = "outside_door" | "lock" | "hot" | "fridge" | "neuron";

/**
 * The usual week. Days count from Monday, and so do its hours and minutes.
 *
 * `quiet` has spans from a start to an end; `unused` has the learned ones while another mode is in force.
 * `marks` are the viewer's corrections by hour, or null if the login is nobody's.
 */
export interface Week {
  now: number;
  days: number;
  activity: number[];
  source: "learned" | "learning" | "fixed" | "off";
  quiet: [number, number][];
  unused: [number, number][];
  marks: Record<string, boolean> | null;
  routines: RoutineView[];
}
