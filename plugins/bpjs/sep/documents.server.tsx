import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import { formatBirthDate, formatDate, formatLongDate } from "@nadi/platform/format";
import {
  Barcode,
  Fields,
  Letterhead,
  pasienHead,
  Section,
  Signature,
  Text,
  Title,
  type LoadedDocument,
} from "@nadi/platform/print";
import { isId } from "@nadi/platform/schema";
import { notFound, type Context } from "@nadi/platform/server";
import { icdQuery } from "@nadi/rekam-medis/contract.server";
import type { ComponentProps, ReactElement } from "react";
import { spriOf, type SepCase } from "./case.server";
import { PENYAKIT_PRB } from "./prb";
import { JENIS_SURAT, KELAS_NAIK, LAKA, TIPE_RUJUKAN, TUJUAN } from "./schema";

export function idIn(query: URLSearchParams, name: string): string {
  const id = query.get(name);
  if (!isId(id)) throw notFound();
  return id;
}

async function nameOf(
  ctx: Context,
  table: "dokter" | "poli",
  id?: string | null,
): Promise<string | undefined> {
  return (
    await ctx
      .db(table)
      .where({ id: id ?? null })
      .pluck<string[]>("nama")
  )[0];
}

/** A code that our list lacks stands alone. */
async function withName(ctx: Context, kode?: string | null): Promise<string | undefined> {
  if (!kode) return undefined;
  const [known] = (await icdQuery(ctx, "icd10").where({ kode })) as { nama: string }[];
  return known ? `${kode} ${known.nama}` : kode;
}

function documentOf(
  { visit, kartu }: SepCase,
  title: string,
  nomor: string,
  items: ComponentProps<typeof Fields>["items"],
  foot: ReactElement,
): LoadedDocument {
  return {
    title: `${title} ${nomor}`,
    record: { entity: "pasien", id: visit.pasien_id },
    runningHead: pasienHead(visit),
    body: (
      <>
        <Letterhead />
        <Title number={nomor}>{title}</Title>
        <Section>
          <Barcode value={nomor} caption="" />
        </Section>
        <Fields
          items={[
            ["Nama", visit.nama],
            ["No. kartu", kartu],
            ["No. RM", visit.no_rm],
            ["Lahir", `${formatBirthDate(visit)} · ${JENIS_KELAMIN[visit.jenis_kelamin]}`],
            ...items,
          ]}
        />
        {foot}
      </>
    ),
  };
}

export async function sepDocument(ctx: Context, sepCase: SepCase): Promise<LoadedDocument> {
  const { visit, stay, peserta, noSep, isAdopted } = sepCase;
  if (!noSep) throw notFound("Kunjungan ini belum punya SEP.");
  const form = isAdopted ? undefined : sepCase.wish?.isian;
  const dpjp = (await nameOf(ctx, "dokter", form?.dokter_id)) ?? visit.dokter_nama;
  return documentOf(
    sepCase,
    "Surat Eligibilitas Peserta",
    noSep,
    [
      ["Tanggal SEP", formatDate(visit.tanggal)],
      ["Jenis rawat", stay ? "Rawat inap" : "Rawat jalan"],
      ["Poli", stay ? null : visit.poli_nama],
      ["No. antrean", visit.nomor === null ? null : visit.no_antrean],
      ["DPJP", dpjp],
      ["Peserta", peserta?.jenis],
      ["Hak kelas", peserta?.kelas],
      ["Naik kelas", form?.kelas_naik && KELAS_NAIK[form.kelas_naik]],
      ["No. rujukan", form?.no_rujukan],
      ["Dirujuk", form?.tgl_rujukan && `${formatDate(form.tgl_rujukan)} dari ${form.ppk_rujukan ?? "-"}`],
      [stay ? "SPRI" : "Surat kontrol", form?.no_surat ?? (stay && spriOf(sepCase)?.nomor)],
      ["Tujuan kunjungan", form && TUJUAN[form.tujuan]],
      ["Diagnosis awal", await withName(ctx, form?.diagnosa)],
      ["Kecelakaan", form && form.laka !== "0" ? LAKA[form.laka] : null],
      ["Catatan", isAdopted ? "Diterbitkan di aplikasi BPJS" : form?.catatan],
    ],
    <>
      <Section>
        <Text size="small">
          Saya menyetujui BPJS Kesehatan memakai informasi medis saya bila diperlukan. SEP bukan bukti
          penjaminan peserta.
        </Text>
      </Section>
      <Signature role="Pasien atau keluarga" name={visit.nama}>
        <span />
      </Signature>
    </>,
  );
}

export async function suratDocument(
  ctx: Context,
  sepCase: SepCase,
  suratId: string,
): Promise<LoadedDocument> {
  const surat = sepCase.surat.find(({ id, alasan_batal }) => id === suratId && !alasan_batal);
  if (!surat?.nomor) throw notFound("Surat ini belum diterima BPJS.");
  const { isian: form } = surat;
  const [poli, dokter] = [
    await nameOf(ctx, "poli", form.poli_id),
    await nameOf(ctx, "dokter", form.dokter_id),
  ];
  return documentOf(
    sepCase,
    form.jenis === "spri" ? "Surat Perintah Rawat Inap" : JENIS_SURAT[form.jenis],
    surat.nomor,
    [
      ["Tanggal rencana", formatLongDate(form.tanggal)],
      ["Faskes tujuan", form.faskes],
      ["Poli", poli ?? form.poli_tujuan],
      ["Dokter", dokter],
      ["Tipe rujukan", form.tipe && TIPE_RUJUKAN[form.tipe]],
      ["Diagnosis", await withName(ctx, form.diagnosa ?? sepCase.wish?.isian.diagnosa)],
      ["Program rujuk balik", form.prb_penyakit && PENYAKIT_PRB[form.prb_penyakit]],
      ["No. SEP", sepCase.noSep],
      ["Catatan", form.catatan],
    ],
    <Signature role="DPJP" name={sepCase.visit.dokter_nama ?? ""} />,
  );
}
