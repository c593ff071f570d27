// The demo's card for the screen of a simulated phone: `type: custom:generated-phone-card`, with a `person`.

const STYLE = `
  ha-card { display: grid; gap: 8px; padding: 12px; }
  ha-card:empty::before { content: "No notifications."; padding: 4px; color: var(--secondary-text-color); }
  article { display: grid; gap: 6px; padding: 10px 12px; border-radius: 12px; background: rgba(127, 127, 127, 0.12); }
  article.alarm { background: rgba(var(--rgb-error-color), 0.18); }
  small, .private p { color: var(--secondary-text-color); }
  p { margin: 0; white-space: pre-line; overflow-wrap: anywhere; }
  img { width: 100%; border-radius: 8px; }
  .buttons { display: flex; flex-wrap: wrap; margin-inline: -8px; }
  button { padding: 8px; border: 0; background: none; color: var(--primary-color); font: inherit; font-weight: 500; cursor: pointer; }
  input { box-sizing: border-box; width: 100%; padding: 8px 12px; border: 1px solid var(--divider-color); border-radius: 18px; background: var(--card-background-color); color: inherit; font: inherit; }
`;

/** Its children are nodes or plain text. */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Home Assistant replaces the registry of elements as it loads, and HTMLElement with it.
await customElements.whenDefined("home-assistant");

class PhoneCard extends HTMLElement {
  #screen = make("ha-card");
  /** They are kept by key, so that a reply which is being typed outlasts the next push. */
  #shown = new Map();
  #hass;
  #person;
  #subscription;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(make("style", {}, STYLE), this.#screen);
  }

  setConfig({ person }) {
    this.#person = person;
  }

  set hass(hass) {
    this.#hass = hass;
    this.connectedCallback();
  }

  connectedCallback() {
    if (!this.isConnected) return;
    this.#subscription ??= this.#hass?.connection.subscribeMessage(
      ({ notifications }) => this.#draw(notifications),
      { type: "generated_household/screen/watch", person: this.#person },
    );
  }

  disconnectedCallback() {
    this.#subscription?.then((unsubscribe) => unsubscribe());
    this.#subscription = undefined;
  }

  #draw(notifications) {
    const wanted = new Map(notifications.map((one) => [`${one.key} ${"message" in one}`, one]));
    for (const [key, article] of this.#shown) {
      if (wanted.has(key)) continue;
      article.remove();
      this.#shown.delete(key);
    }
    [...wanted].forEach(([key, notification], place) => {
      if (this.#shown.has(key)) return;
      this.#shown.set(key, this.#article(notification));
      this.#screen.insertBefore(this.#shown.get(key), this.#screen.children[place] ?? null);
    });
  }

  #article({ key, time, title, message, alarm, image, buttons, takes_reply }) {
    const arrived = new Date(time * 1000).toLocaleTimeString(this.#hass.language, { timeStyle: "short" });
    if (message === undefined) {
      const owner = this.#hass.states[this.#person].attributes.friendly_name;
      const note = make("p", {}, `Only ${owner} can read this one.`);
      return make("article", { className: "private" }, make("small", {}, arrived), note);
    }
    const tap = (answer) =>
      this.#hass.callWS({ type: "generated_household/screen/tap", person: this.#person, key, ...answer });
    const heading = make("small", {}, `${title ?? "Home Assistant"} · ${arrived}`);
    const text = make("p", {}, message);
    const article = make("article", { className: alarm ? "alarm" : "" }, heading, text);
    if (image) this.#picture(image).then((picture) => picture && text.after(picture));
    if (buttons.length) {
      const each = buttons.map((button) => make("button", { onclick: () => tap({ button }) }, button));
      article.append(make("div", { className: "buttons" }, ...each));
    }
    if (takes_reply) {
      const onkeydown = ({ key, target }) => key === "Enter" && target.value && tap({ reply: target.value });
      article.append(make("input", { placeholder: "Reply", ariaLabel: "Reply", onkeydown }));
    }
    return article;
  }

  /** As the companion apps do, it sends its login with the request for a path. */
  async #picture(path) {
    const response = await this.#hass.fetchWithAuth(path);
    if (!response.ok) return undefined;
    const src = URL.createObjectURL(await response.blob());
    return make("img", { src, alt: "The notification's picture", onload: () => URL.revokeObjectURL(src) });
  }
}

customElements.define("generated-phone-card", PhoneCard);
