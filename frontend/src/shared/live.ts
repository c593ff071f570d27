import type { Connection } from "./hass";

const TOPICS = [
  "pulse",
  "agenda",
  "rhythm",
  "noticed",
  "memory",
  "dream",
  "soul",
  "skills",
  "settings",
  "chat",
  "preview",
] as const;
export type Topic = (typeof TOPICS)[number];

export interface News {
  /** `offline`: the daemon is away. `missing`: the integration is not loaded. */
  link: "online" | "offline" | "missing";
  /** How far a dream has come, from 0 to 1. */
  dreaming: number | null;
  topics: readonly Topic[];
}

type Listener = (news: News) => void;

const RETRY_MS = 5000;
const feeds = new WeakMap<Connection, Feed>();

/** Hear what has changed, until the returned function is called. All cards share one subscription. */
export function listen(connection: Connection, listener: Listener): () => void {
  const feed = feeds.get(connection) ?? new Feed(connection);
  feeds.set(connection, feed);
  return feed.add(listener);
}

class Feed {
  private readonly listeners = new Set<Listener>();
  private last?: News;
  private subscription?: Promise<(() => Promise<void>) | undefined>;
  private retry?: number;

  // Home Assistant accepts connections before Tomte has loaded, so its own resubscription would fail.
  constructor(private readonly connection: Connection) {
    connection.addEventListener("ready", () => this.subscribe());
    connection.addEventListener("disconnected", () => {
      this.subscription = undefined;
    });
  }

  add(listener: Listener): () => void {
    this.listeners.add(listener);
    if (this.last) listener({ ...this.last, topics: TOPICS });
    this.subscribe();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.unsubscribe();
    };
  }

  private subscribe(): void {
    if (this.subscription || this.listeners.size === 0) return;
    let first = true;
    const hear = (news: News) => {
      const afresh = first || news.link !== this.last?.link;
      first = false;
      this.tell(afresh ? { ...news, topics: TOPICS } : news);
    };
    this.subscription = this.connection
      .subscribeMessage(hear, { type: "tomte/subscribe" }, { resubscribe: false })
      .catch(() => {
        this.subscription = undefined;
        this.tell({ link: "offline", dreaming: null, topics: [] });
        clearTimeout(this.retry);
        this.retry = setTimeout(() => this.subscribe(), RETRY_MS);
        return undefined;
      });
  }

  private unsubscribe(): void {
    this.subscription?.then((stop) => stop?.()).catch(() => {});
    this.subscription = this.last = undefined;
  }

  private tell(news: News): void {
    this.last = news;
    for (const listener of this.listeners) listener(news);
  }
}
