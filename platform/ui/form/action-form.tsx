import { useForm } from "@conform-to/react";
import {
  Fragment,
  useContext,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type FormEvent,
  type ReactNode,
  type RefObject,
} from "react";
import { createPortal } from "react-dom";
import type { GenericSchema } from "valibot";
import { INTENT_FIELD, ONCE_FIELD, VERSION_FIELD } from "../../forms/protocol";
import { FormScopeContext } from "../../forms/scope";
import { parseFormData, type FieldErrors } from "../../schema/parse";
import { focusFirstField } from "../base/first-field";
import type { Gap } from "../base/layout";
import { styled } from "../theme";
import { DraftContext, DraftIndicator, useAutosave } from "./autosave";
import { ErrorSummary } from "./error-summary";
import { flattenValues, FormContext, type FormState } from "./form-context";
import { UnloadGuard, UnsavedGuard } from "./unsaved-guard";
import { UploadProgress } from "./upload-progress";
import { useFormSender, type SenderOptions } from "./use-form-sender";

/** The name of the button with which Conform asks for a check while the user types. */
const CONFORM_INTENT = "__intent__";

const FormBox = styled("form", {
  display: "flex",
  flexDirection: "column",
  minWidth: 0,
  // FormActions shows the draft's state itself.
  "&:has([data-form-actions]) > [data-draft-indicator]": { display: "none" },
});

export interface ActionFormProps<Data = unknown> extends SenderOptions<Data> {
  /** Checked in the browser before sending. The server checks again. */
  schema?: GenericSchema;
  defaultValue?: object | null;
  /** Sent as hidden fields. */
  values?: object;
  resetOnSuccess?: boolean;
  warnUnsaved?: boolean;
  /** Saves in the background as the user types: with the form's intent, or with the one named here. */
  autosave?: boolean | string;
  /** Shows the draft's state in this element, for a form whose buttons stand outside it. */
  draftStatusIn?: HTMLElement | null;
  /** Codes of refusals that the children show themselves, through `useFormFailure`. */
  handles?: string[];
  id?: string;
  formRef?: RefObject<HTMLFormElement>;
  label?: string;
  gap?: Gap;
  style?: CSSProperties;
  children?: ReactNode;
}

export function ActionForm<Data = unknown>(props: ActionFormProps<Data>) {
  const { intent, schema, autosave, gap = 3 } = props;
  const ownId = useId();
  const ownRef = useRef<HTMLFormElement>(null);
  const form = props.formRef ?? ownRef;
  const sender = useFormSender(props);
  const draft = useAutosave(autosave === true ? intent : autosave || undefined, sender);
  const [attempt, setAttempt] = useState(0);
  const [refusedHere, setRefusedHere] = useState(false);
  const [mended, setMended] = useState<string[]>([]);
  const [edited, setEdited] = useState(false);
  const [generation, setGeneration] = useState(0);
  const passed = useRef(false);
  const [conform] = useForm({
    id: props.id ?? ownId,
    onValidate: schema && (({ formData }) => parseFormData(schema, formData)),
    shouldRevalidate: refusedHere ? "onInput" : "onSubmit",
    onSubmit: () => (passed.current = true),
  });

  const isUnsaved = () => sender.edits.current.made > sender.edits.current.saved;
  const failure = refusedHere ? undefined : sender.failure;
  const isMended = (name: string) => mended.some((done) => name === done || name.startsWith(`${done}[`));
  const errors = refusedHere
    ? (conform.allErrors as FieldErrors)
    : Object.fromEntries(Object.entries(failure?.errors ?? {}).filter(([name]) => !isMended(name)));

  function noteEdit(name?: string) {
    sender.edits.current.made += 1;
    setEdited(true);
    if (name && failure?.errors && !mended.includes(name)) setMended((before) => [...before, name]);
    if (form.current) draft.onEdit(form.current);
  }

  async function send(fields: FormData) {
    const result = await sender.submit(fields);
    if (!result) return;
    setRefusedHere(false);
    setMended([]);
    setEdited(isUnsaved());
    if (!result.ok) return setAttempt((count) => count + 1);
    draft.markSaved();
    if (props.resetOnSuccess) setGeneration((count) => count + 1);
  }

  function onSubmit(event: FormEvent<HTMLFormElement>) {
    // React bubbles events out of a dialog's form into the form that opened it.
    event.stopPropagation();
    event.preventDefault();
    const button = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement | null;
    if (button?.name === CONFORM_INTENT) return conform.onSubmit(event);
    if (sender.busy) return;
    const fields = new FormData(event.currentTarget);
    if (button?.name) fields.set(button.name, button.value);
    if (button?.dataset.intent) fields.set(INTENT_FIELD, button.dataset.intent);
    passed.current = !schema || Boolean(button?.formNoValidate);
    if (!passed.current) conform.onSubmit(event);
    if (passed.current) return void send(fields);
    setRefusedHere(true);
    setAttempt((count) => count + 1);
  }

  useEffect(() => {
    if (generation > 0 && document.activeElement === document.body) focusFirstField(form.current);
  }, [generation, form]);

  const state: FormState = {
    defaultValue: props.defaultValue,
    errors,
    busy: sender.busy,
    failure,
    markChanged(name) {
      noteEdit(name);
      // Checked after the render that writes the new value into the form.
      if (refusedHere) setTimeout(() => form.current && conform.validate());
    },
  };
  const { action: scopeAction } = useContext(FormScopeContext);
  const scope = useMemo(() => ({ action: scopeAction, fieldPrefix: "" }), [scopeAction]);
  const hidden = flattenValues({
    [INTENT_FIELD]: intent,
    [ONCE_FIELD]: sender.once,
    [VERSION_FIELD]: sender.version,
    ...props.values,
  });
  const isHandled = failure?.code !== undefined && props.handles?.includes(failure.code);
  const guardsLeaving = props.warnUnsaved || draft.status.state === "failed";

  return (
    <FormBox
      ref={form}
      id={conform.id}
      method="post"
      action={sender.url}
      noValidate
      aria-label={props.label}
      style={{ gap: gap * 4, ...props.style }}
      onSubmit={onSubmit}
      onChange={(event) => {
        const field = event.target as HTMLInputElement;
        if (field.name && field.form === event.currentTarget) noteEdit(field.name);
      }}
    >
      {hidden.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {!isHandled && (
        <ErrorSummary
          form={form}
          errors={errors}
          failure={failure}
          attempt={attempt}
          tone={failure?.code === "stale" ? "warning" : "danger"}
        />
      )}
      <FormScopeContext.Provider value={scope}>
        <FormContext.Provider value={state}>
          <DraftContext.Provider value={autosave ? draft.status : undefined}>
            <Fragment key={generation}>{props.children}</Fragment>
            {props.draftStatusIn
              ? createPortal(<DraftIndicator />, props.draftStatusIn)
              : props.draftStatusIn === undefined && <DraftIndicator />}
          </DraftContext.Provider>
        </FormContext.Provider>
      </FormScopeContext.Provider>
      {sender.progress !== undefined && <UploadProgress percent={sender.progress} />}
      {edited && (guardsLeaving || autosave) && <UnloadGuard isUnsaved={isUnsaved} />}
      {edited && guardsLeaving && <UnsavedGuard isUnsaved={isUnsaved} />}
    </FormBox>
  );
}
