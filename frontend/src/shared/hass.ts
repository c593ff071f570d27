/** The part of Home Assistant's `hass` object that the cards use. */

export interface Connection {
  readonly connected: boolean;
  subscribeMessage<Event>(
    listener: (event: Event) => void,
    message: { type: string; [field: string]: unknown },
    options?: { resubscribe: boolean },
  ): Promise<() => Promise<void>>;
  addEventListener(name: "ready" | "disconnected", listener: () => void): void;
  removeEventListener(name: "ready" | "disconnected", listener: () => void): void;
}

export interface EntityState {
  entity_id: string;
  state: string;
  attributes: Record<string, unknown>;
}

export interface Hass {
  connection: Connection;
  language: string;
  dockedSidebar: "docked" | "always_hidden" | "auto";
  locale: {
    time_format: "language" | "system" | "12" | "24";
    time_zone: "local" | "server";
    first_weekday: string;
  };
  config: { time_zone: string };
  themes: { darkMode?: boolean };
  user: { id: string; name: string; is_admin: boolean };
  panels: Record<string, { url_path: string; config: { _panel_custom?: { name: string } } | null }>;
  states: Record<string, EntityState>;
  callWS<Answer>(message: { type: string; [field: string]: unknown }): Promise<Answer>;
  fetchWithAuth(path: string, init?: RequestInit): Promise<Response>;
  hassUrl(path?: string): string;
  loadBackendTranslation(
    category: string,
    integration: string,
  ): Promise<(key: string, values?: Record<string, string>) => string>;
}

/** How a WebSocket command fails. */
export interface Refusal {
  code?: string;
  message?: string;
  translation_domain?: string;
  translation_key?: string;
  translation_placeholders?: Record<string, string>;
}
