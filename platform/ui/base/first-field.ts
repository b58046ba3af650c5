const FIRST_FIELD = "input:not([type=hidden], :disabled, [readonly]), select:enabled, textarea:enabled";

export function focusFirstField(container: HTMLElement | null): boolean {
  const field = container?.querySelector<HTMLElement>(FIRST_FIELD);
  field?.focus();
  return Boolean(field);
}
