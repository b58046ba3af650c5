import {
  DUPLICATE,
  DuplicateWarning,
  pasienDraft,
  PasienFields,
  type NewPasien,
  type Pasien,
} from "@nadi/pasien/contract";
import { Slot } from "@nadi/platform/client";
import { parseDate } from "@nadi/platform/format";
import type { LoadedSlot } from "@nadi/platform/plugin";
import {
  ActionForm,
  Button,
  Card,
  Divider,
  EmptyState,
  FormActions,
  LinkButton,
  Spinner,
  SubmitButton,
  useCan,
  useToday,
  useUrlParams,
} from "@nadi/platform/ui";
import { Printer, Search, UserPlus } from "lucide-react";
import { useRef, useState, type ReactElement } from "react";
import type { RegistrationProps as PanelProps } from "../contract";
import type { Choices } from "./choices.server";
import { FindPasien, PasienFacts } from "./find-pasien";
import { PreparationNotes, usePreparation } from "./preparation";
import { RegisterForm, RegisterNewForm } from "./schema";
import { VisitFields } from "./visit-fields";

/** Who is at the desk: a known patient, a new one, or nobody yet. */
interface Subject {
  pasien?: Pasien | null;
  draft?: Partial<NewPasien>;
  /** Counts the times that the draft was filled in from elsewhere. */
  revision?: number;
}

/** What the clerk has typed of a new patient. */
function typedIn(form: HTMLFormElement | null): Partial<NewPasien> {
  const fields = new FormData(form ?? undefined);
  const read = (name: string): string => (fields.get(name) as string | null) ?? "";
  const names = ["nama", "jenis_kelamin", "nik", "no_bpjs", "telepon", "alamat", "wilayah_kode"];
  const tgl_lahir = parseDate(read("tgl_lahir"));
  return {
    ...Object.fromEntries(names.filter(read).map((name) => [name, read(name)])),
    ...(tgl_lahir && { tgl_lahir }),
  };
}

interface RegistrationProps {
  initial: Pasien | null;
  choices: Choices;
  panel: LoadedSlot;
}

function NoPoli(): ReactElement {
  const canAdd = useCan("master.lists.write");
  return (
    <Card>
      <EmptyState
        title="Cabang ini belum punya poli."
        description="Pasien dapat didaftarkan setelah administrator menambah poli."
        action={canAdd && <LinkButton to="/admin/master/poli">Tambah poli</LinkButton>}
      />
    </Card>
  );
}

export function Registration({ initial, choices, panel }: RegistrationProps): ReactElement {
  const today = useToday();
  const [params, setParams] = useUrlParams();
  const canCreate = useCan("pasien.write");
  const [{ pasien, draft, revision = 0 }, setSubject] = useState<Subject>({ pasien: initial });
  const [typedCard, setTypedCard] = useState<string>();
  const [typedNik, setTypedNik] = useState<string>();
  const [statusIn, setStatusIn] = useState<HTMLElement | null>(null);
  const formRef = useRef<HTMLFormElement>(null);
  const { preparation, isReady } = usePreparation(pasien?.id);
  if (choices.poli.length === 0) return <NoPoli />;

  function change(subject: Subject): void {
    setSubject(subject);
    setTypedCard(undefined);
    setTypedNik(undefined);
  }
  function readyForNext(): void {
    change({});
    // Otherwise a reload would bring the same patient back.
    if (params.has("pasien")) setParams({ pasien: null }, { replace: true });
  }
  const pick = (picked: Pasien): void => change({ pasien: picked });
  const startNew = (typed: string): void => change({ draft: pasienDraft(typed, today) });
  const fillIn: PanelProps["fillIn"] = (facts, options) => {
    const typed = typedIn(formRef.current);
    change({
      draft: options?.overwrite ? { ...typed, ...facts } : { ...facts, ...typed },
      revision: revision + 1,
    });
  };
  const known = pasien ?? draft;
  const numbers = { nik: typedNik ?? known?.nik, no_bpjs: typedCard ?? known?.no_bpjs };
  const panelProps: PanelProps = {
    pasienId: pasien?.id,
    tglLahir: pasien?.tgl_lahir,
    numbers,
    statusIn,
    fillIn: draft && fillIn,
  };
  const isSearching = !pasien && !draft;
  const switchButton = isSearching ? (
    canCreate && (
      <Button size="sm" icon={UserPlus} shortcut="Alt+N" onClick={() => startNew("")}>
        Pasien baru
      </Button>
    )
  ) : (
    <Button size="sm" icon={Search} shortcut="F2" onClick={() => change({})}>
      Cari pasien lain
    </Button>
  );

  return (
    <Card title={pasien?.nama ?? (draft ? "Pasien baru" : "Kunjungan baru")} actions={switchButton}>
      {/* Keyed, so that nothing typed for one patient is saved for the next. */}
      <ActionForm
        key={pasien?.id ?? (draft ? "new" : "search")}
        label="Pendaftaran"
        formRef={formRef}
        intent={draft ? "registerNew" : "register"}
        schema={draft ? RegisterNewForm : RegisterForm}
        defaultValue={draft}
        values={pasien ? { pasien_id: pasien.id } : {}}
        handles={[DUPLICATE]}
        warnUnsaved={Boolean(draft)}
        onSuccess={readyForNext}
      >
        {isSearching && <FindPasien onPick={pick} onNew={canCreate ? startNew : undefined} />}
        {pasien && <PasienFacts pasien={pasien} />}
        <DuplicateWarning onUse={pick} />
        {draft && (
          <PasienFields
            key={revision}
            initial={draft}
            onCardChange={setTypedCard}
            onNikChange={setTypedNik}
          />
        )}
        {pasien && preparation && <PreparationNotes pasienId={pasien.id} preparation={preparation} />}
        {!isReady && <Spinner />}
        {!isSearching && isReady && (
          <>
            <Divider />
            <VisitFields
              choices={choices}
              preparation={preparation}
              hasBpjsCard={/[1-9]/.test(numbers.no_bpjs ?? "")}
              autoFocus={Boolean(pasien)}
            >
              {(penjaminJenis) => <Slot slot={panel} props={{ ...panelProps, penjaminJenis }} />}
            </VisitFields>
            <FormActions start={<span ref={setStatusIn} />}>
              <SubmitButton icon={Printer} shortcut="Ctrl+Enter">
                Daftarkan dan cetak tiket
              </SubmitButton>
            </FormActions>
          </>
        )}
      </ActionForm>
    </Card>
  );
}
