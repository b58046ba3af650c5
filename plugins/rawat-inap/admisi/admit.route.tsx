import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { defaultPenjamin, getDokter } from "@nadi/master/contract.server";
import { getProfil } from "@nadi/pasien/contract.server";
import { useLive } from "@nadi/platform/client";
import { auditView, form, screenAction, screenLoader, type Context } from "@nadi/platform/server";
import {
  ActionButton,
  ActionForm,
  Card,
  DateTime,
  FormActions,
  Grid,
  LinkButton,
  Notice,
  PatientBanner,
  RupiahField,
  SubmitButton,
  Text,
  Workspace,
} from "@nadi/platform/ui";
import type { KelasRawat } from "@nadi/tagihan/contract";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { BedPicker } from "../bed/bed-picker";
import { listOffers } from "../bed/offers.server";
import { describePlace, rawatInapChanged, type Admisi } from "../contract";
import { MomentFields } from "../moment-fields";
import { ADMISI_PATH, gelangPath, stayDeskPath } from "../paths";
import { deskChoices } from "../rawat/choices.server";
import { DeskFields } from "../rawat/desk-fields";
import { getAdmisi } from "./admisi.server";
import { admit, reserveBed } from "./admit.server";
import { findHakKelas } from "./hak-kelas.server";
import { withoutRestricted } from "./list.server";
import { AdmitForm, ReserveForm } from "./schema";

/** What the asking visit and the patient's record already tell. */
async function draftOf(ctx: Context, admisi: Admisi): Promise<Partial<AdmitForm>> {
  const asal = admisi.asal_id ? await getKunjungan(ctx, admisi.asal_id) : null;
  const { pj_nama, pj_hubungan, pj_telepon } = await getProfil(ctx, admisi.pasien_id);
  const dokter = admisi.dokter_id ? await getDokter(ctx, admisi.dokter_id) : null;
  const penjaminId = asal?.penjamin_id ?? (await defaultPenjamin(ctx)).id;
  return {
    dokter_id: dokter?.aktif ? dokter.id : undefined,
    penjamin_id: penjaminId,
    hak_kelas: await findHakKelas(ctx, { pasienId: admisi.pasien_id, penjaminId }),
    ...{ pj_nama, pj_hubungan: pj_hubungan?.replace("-", " "), pj_telepon },
  };
}

export const loader = screenLoader(async (ctx, { id }) => {
  const admisi = await withoutRestricted(ctx, await getAdmisi(ctx, id("id")));
  await auditView(ctx, "pasien", admisi.pasien_id);
  return {
    admisi,
    offers: await listOffers(ctx, admisi),
    choices: await deskChoices(ctx),
    draft: await draftOf(ctx, admisi),
  };
});

export const action = screenAction({
  admit: form(AdmitForm, async (ctx, input, { id }) => {
    const stay = await admit(ctx, id("id"), input);
    return {
      message: `${stay.nama} masuk di ${describePlace(stay)}.`,
      print: gelangPath(stay.id),
      redirect: stayDeskPath(stay.id),
    };
  }),
  reserve: form(ReserveForm, async (ctx, { tempat_tidur_id }, { id }) => {
    await reserveBed(ctx, id("id"), tempat_tidur_id);
    return { message: "Tempat tidur dipesan.", redirect: ADMISI_PATH };
  }),
  release: form(v.object({}), async (ctx, _input, { id }) => {
    await reserveBed(ctx, id("id"), null);
    return { message: "Pesanan dilepas." };
  }),
});

function AdmitFields(): ReactElement {
  const { admisi, offers, choices, draft } = useLoaderData<typeof loader>();
  const [hak, setHak] = useState<KelasRawat | null>(draft.hak_kelas ?? null);
  return (
    <ActionForm intent="admit" schema={AdmitForm} defaultValue={draft}>
      <Grid columns="4fr 3fr" style={{ alignItems: "start" }}>
        <Card title="Data admisi">
          <DeskFields choices={choices} onHakKelas={setHak} />
          <Grid columns={3}>
            <RupiahField name="deposit" label="Deposit yang diminta" hint="Dibayar di kasir." />
            <MomentFields of="masuk" />
          </Grid>
        </Card>
        <Card title="Tempat tidur">
          <BedPicker offers={offers} start={admisi} hak={hak} />
        </Card>
      </Grid>
      <FormActions>
        <SubmitButton shortcut="Ctrl+Enter">Masukkan dan cetak gelang</SubmitButton>
        <SubmitButton intent="reserve" variant="secondary">
          Pesan tempat tidur saja
        </SubmitButton>
      </FormActions>
    </ActionForm>
  );
}

export default function AdmitScreen(): ReactElement {
  const { admisi } = useLoaderData<typeof loader>();
  useLive(rawatInapChanged);
  const { id, nama, status, lokasi, kunjungan_id } = admisi;
  return (
    <Workspace
      title={`Admisi ${nama}`}
      banner={
        <PatientBanner
          nama={nama}
          noRm={admisi.no_rm}
          tanggalLahir={admisi.tgl_lahir}
          isAgeEstimated={admisi.lahir_perkiraan}
          jenisKelamin={admisi.jenis_kelamin}
          back={ADMISI_PATH}
          actions={lokasi && <ActionButton intent="release">Lepas pesanan {lokasi}</ActionButton>}
        />
      }
    >
      <Text>
        <Text strong>{admisi.indikasi}</Text>{" "}
        <Text muted>
          · {admisi.asal_nama ?? "Datang langsung"}, <DateTime value={admisi.created_at} />
        </Text>
      </Text>
      {status === "waiting" && <AdmitFields key={id} />}
      {status === "cancelled" && (
        <Notice tone="warning">Permintaan ini dibatalkan: {admisi.alasan_batal}</Notice>
      )}
      {kunjungan_id && (
        <Notice
          tone="success"
          actions={<LinkButton to={stayDeskPath(kunjungan_id)}>Buka rawat inapnya</LinkButton>}
        >
          {nama} sudah masuk rawat inap.
        </Notice>
      )}
    </Workspace>
  );
}
