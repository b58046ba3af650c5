import {
  dosisDispensed,
  dosisRecorded,
  instruksiChanged,
  resepHandedOver,
  resepHandOverUndone,
  resepMoved,
} from "@nadi/farmasi/contract";
import { kunjunganCancelled, kunjunganMoved, tahapChanged } from "@nadi/kunjungan/contract";
import { labOrdered, labProgressed, labReleased, labRetracted } from "@nadi/lis/contract";
import { karyawanIdentified } from "@nadi/master/contract";
import { odontogramRecorded } from "@nadi/odontogram/contract";
import { pasienEdited } from "@nadi/pasien/contract";
import { definePasienReference } from "@nadi/pasien/contract.server";
import { listen, type Context } from "@nadi/platform/server";
import { radiologiProgressed } from "@nadi/radiologi/contract";
import {
  dischargeUndone,
  pasienAdmitted,
  pasienDischarged,
  pasienTransferred,
} from "@nadi/rawat-inap/contract";
import {
  alergiChanged,
  catatanAmended,
  catatanDetached,
  catatanReopened,
  catatanSigned,
  recordEdited,
} from "@nadi/rekam-medis/contract";
import { pasienTriaged } from "@nadi/ugd/contract";
import { visitsOfResep } from "../facts/drugs.server";
import { recordsMoved } from "./events";
import { markPatients, markUsing, markVisitLater, startedBranches } from "./mark.server";
import { MASTERS_SUBJECT, outbox } from "./outbox.server";

const onVisit = (ctx: Context, { kunjunganId }: { kunjunganId: string }): void =>
  markVisitLater(ctx, kunjunganId);

const onPatient = (ctx: Context, { pasienId }: { pasienId: string }): Promise<void> =>
  markPatients(ctx, [pasienId]);

async function onLaterFill(ctx: Context, { resepId }: { resepId: string }): Promise<void> {
  if ((await startedBranches(ctx)).length === 0) return;
  for (const id of await visitsOfResep(ctx, resepId)) markVisitLater(ctx, id);
}

const VISIT_EVENTS = [
  [kunjunganCancelled, kunjunganMoved, tahapChanged],
  [catatanSigned, catatanAmended, catatanReopened, catatanDetached, recordEdited],
  [resepMoved, instruksiChanged, dosisDispensed, dosisRecorded],
  [labOrdered, labProgressed, labReleased, labRetracted, radiologiProgressed, odontogramRecorded],
  [pasienTriaged, pasienAdmitted, pasienTransferred, pasienDischarged, dischargeUndone],
].flat();

export const listeners = [
  VISIT_EVENTS.map((event) => listen<{ kunjunganId: string }>(event, onVisit)),
  listen(pasienAdmitted, (ctx, { asalId }) => {
    if (asalId) markVisitLater(ctx, asalId);
  }),
  listen(resepHandedOver, onLaterFill),
  listen(resepHandOverUndone, onLaterFill),
  listen(alergiChanged, onPatient),
  listen(pasienEdited, onPatient),
  listen(karyawanIdentified, async (ctx, { karyawanId }) => {
    const branches = await startedBranches(ctx);
    for (const branch of branches) await outbox.mark(branch, MASTERS_SUBJECT);
    if (branches.length > 0) await markUsing(ctx, karyawanId, "dokter");
  }),
  listen(recordsMoved, (ctx, { pasienIds }) => markPatients(ctx, pasienIds)),
  definePasienReference({
    table: "satusehat_persetujuan",
    announce: (ctx, { survivor, merged }) => ctx.emit(recordsMoved, { pasienIds: [survivor.id, merged.id] }),
  }),
].flat();
