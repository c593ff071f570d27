type Field = HTMLInputElement | HTMLTextAreaElement;

const isBlank = (field: Field): boolean =>
  field.required && ["text", "textarea"].includes(field.type) && !field.value.trim();

/** A `required` text of nothing but spaces stops its form as an empty one does, and both get this hint. */
export function refuseBlanks(root: EventTarget, hint: () => string): void {
  const mark = (field: Field) => {
    field.setCustomValidity(hint());
    const clear = () => field.setCustomValidity("");
    for (const name of ["input", "blur"]) field.addEventListener(name, clear, { once: true });
  };
  const onInvalid = ({ target }: Event) => isBlank(target as Field) && mark(target as Field);
  const onSubmit = (event: Event) => {
    // Home Assistant's polyfill makes a form's `elements` throw when iterated.
    const blank = [...(event.target as HTMLFormElement).querySelectorAll<Field>("[required]")].find(isBlank);
    if (!blank) return;
    event.preventDefault();
    event.stopPropagation();
    mark(blank);
    blank.reportValidity();
  };
  root.addEventListener("invalid", onInvalid, { capture: true });
  root.addEventListener("submit", onSubmit, { capture: true });
}
