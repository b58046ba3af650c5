import { useEffect, useRef, useState, type RefObject } from "react";
import type { ActionFailure, StaleDetail } from "../../forms/protocol";
import type { FieldErrors } from "../../schema/parse";
import { Notice } from "../base/status";
import { describeValue } from "./describe-value";

const CHECK_FIELDS = "Periksa kembali isian berikut";

function findField(form: HTMLFormElement | null, name: string) {
  const frame = form?.querySelector<HTMLElement>(`[data-field="${CSS.escape(name)}"]`);
  const control = frame?.querySelector<HTMLElement>("input:not([type=hidden]), select, textarea, button");
  return { label: frame?.dataset.label, control };
}

interface ErrorSummaryProps {
  form: RefObject<HTMLFormElement>;
  errors: FieldErrors;
  failure: ActionFailure | undefined;
  /** Changes with each refused submit, which moves the focus here. */
  attempt: number;
  tone: "danger" | "warning";
}

export function ErrorSummary({ form, errors, failure, attempt, tone }: ErrorSummaryProps) {
  const box = useRef<HTMLDivElement>(null);
  // Labels are read from the page, which the server's render and hydration cannot do.
  const [page, setPage] = useState<HTMLFormElement | null>(null);
  useEffect(() => setPage(form.current), [form]);
  useEffect(() => {
    if (attempt > 0) box.current?.focus();
  }, [attempt]);

  const title = failure?.message ?? CHECK_FIELDS;
  const found = Object.entries(errors).map(([name, messages]) => ({
    name,
    message: messages[0],
    ...findField(page, name),
  }));
  const wasAboutFields = Object.keys(failure?.errors ?? {}).length > 0;
  if (found.length === 0 && (!failure || wasAboutFields)) return null;
  const items = found.filter(({ control, message }) => control || message !== title);
  const changes =
    failure?.code === "stale" ? ((failure.detail as StaleDetail | undefined)?.changes ?? []) : undefined;
  const repeatsTitle = items.some(({ message }) => message === title);
  return (
    <div
      ref={box}
      tabIndex={-1}
      data-error-summary
      style={{ borderRadius: 8, outlineColor: `var(--colors-${tone})` }}
    >
      <Notice tone={tone} title={repeatsTitle ? CHECK_FIELDS : title}>
        {(items.length > 0 || changes) && (
          <ul>
            {items.map(({ name, message, label, control }) => (
              <li key={name}>
                {control ? (
                  <a
                    href={`#${control.id}`}
                    onClick={(event) => {
                      event.preventDefault();
                      control.focus();
                    }}
                  >
                    {label}: {message}
                  </a>
                ) : (
                  message
                )}
              </li>
            ))}
            {changes?.map(({ field, value, by }) => (
              <li key={field}>
                {findField(page, field).label ?? field} kini <strong>{describeValue(value)}</strong>
                {by && `, diubah oleh ${by}`}
              </li>
            ))}
            {changes && <li>Isian Anda tidak hilang. Simpan lagi untuk menimpa perubahan itu.</li>}
          </ul>
        )}
      </Notice>
    </div>
  );
}
