import { FieldError, HiddenField, Spinner, useFormState } from "@nadi/platform/ui";
import { lazy, Suspense, useEffect, useState, type ReactElement } from "react";

const RichTextEditor = lazy(() => import("./editor"));

/** The editor is large, so only this field loads it, and only in the browser. */
export function IsiField({ initial }: { initial: string }): ReactElement {
  const [html, setHtml] = useState(initial);
  const [isInBrowser, setInBrowser] = useState(false);
  useEffect(() => setInBrowser(true), []);
  const form = useFormState();
  function change(edited: string): void {
    setHtml(edited);
    form.markChanged("isi");
  }
  return (
    <div data-field="isi" data-label="Isi">
      <div
        style={{
          minHeight: 384,
          border: "1px solid var(--colors-lineStrong)",
          borderRadius: "var(--radii-md)",
          background: "var(--colors-surface)",
        }}
      >
        <Suspense fallback={<Spinner />}>
          {isInBrowser && <RichTextEditor initial={initial} onChange={change} />}
        </Suspense>
      </div>
      <HiddenField name="isi" value={html} />
      <FieldError name="isi" />
    </div>
  );
}
