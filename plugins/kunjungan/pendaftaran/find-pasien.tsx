import { describeAge, describePasien, JENIS_KELAMIN, type Pasien } from "@nadi/pasien/contract";
import { DescriptionList, Picker, Text, useToday } from "@nadi/platform/ui";
import type { ReactElement } from "react";

interface FindPasienProps {
  onPick: (pasien: Pasien) => void;
  allowsDeceased?: boolean;
  /** Absent for a user who may not add patients. */
  onNew?: (typed: string) => void;
}

export function FindPasien({ onPick, onNew, allowsDeceased }: FindPasienProps): ReactElement {
  const today = useToday();
  return (
    <Picker<Pasien>
      name="pasien_id"
      label="Cari pasien"
      placeholder="Nama, No. RM, NIK, kartu BPJS atau telepon"
      source="/api/pasien"
      minLength={1}
      debounce={120}
      large
      autoFocus
      shortcut="F2"
      emptyText="Tidak ada pasien yang cocok."
      isDisabled={({ meninggal }) => meninggal && !allowsDeceased}
      renderOption={(pasien) => (
        <>
          <Text strong>{pasien.nama}</Text>
          <Text as="div" size="sm" muted>
            {describePasien(pasien, today)}
          </Text>
        </>
      )}
      onPick={onPick}
      addNew={onNew && { label: "Daftarkan sebagai pasien baru", onSelect: onNew }}
    />
  );
}

/** What the clerk confirms with the patient before saving. */
export function PasienFacts({ pasien }: { pasien: Pasien }): ReactElement {
  const today = useToday();
  return (
    <DescriptionList
      columns={3}
      items={[
        { label: "No. RM", value: pasien.no_rm, strong: true },
        { label: "Lahir", value: describeAge(pasien, today) },
        { label: "Jenis kelamin", value: JENIS_KELAMIN[pasien.jenis_kelamin] },
        { label: "NIK", value: pasien.nik },
        { label: "No. kartu BPJS", value: pasien.no_bpjs },
        { label: "Telepon", value: pasien.telepon },
        { label: "Alamat", value: pasien.alamat, span: "full" },
      ]}
    />
  );
}
