import { conflict, orNotFound, type Refusal } from "@nadi/platform/server";
import * as v from "valibot";
import { code, openClient, route, type Client } from "../../client/client.server";
import { toPcareDate } from "../../client/dates";
import { isRefusedByBpjs } from "../../client/refusal.server";
import { Ledger, listHeld, type Resource } from "../../kiriman/ledger.server";
import { defineBpjsOutbox } from "../../kiriman/outbox.server";
import { KELOMPOK_PATH } from "../../paths";
import { create } from "../kirim/resources.server";
import type { KegiatanForm } from "./schema";

interface Activity extends Record<string, unknown> {
  clubId: number;
  tglPelayanan: string;
  materi: string;
}

const ListedActivity = v.object({
  eduId: code,
  tglPelayanan: code,
  materi: code,
  clubProl: v.object({ clubId: code }),
});
const ListedMember = v.object({ peserta: v.object({ noKartu: code }) });

function kegiatanAt(client: Client): Resource<Activity> {
  return {
    jenis: "kegiatan",
    scope: () => "",
    create: (body) => create(client, "kelompok/kegiatan", body, "eduId"),
    find: async ({ clubId, tglPelayanan, materi }) =>
      (await client.list(route`kelompok/kegiatan/${tglPelayanan}`, ListedActivity))
        .filter(
          (row) =>
            row.tglPelayanan === tglPelayanan &&
            row.materi === materi &&
            Number(row.clubProl.clubId) === clubId,
        )
        .map(({ eduId }) => eduId),
    remove: (eduId) => client.remove(route`kelompok/kegiatan/${eduId}`),
  };
}

function pesertaAt(client: Client): Resource<{ eduId: string; noKartu: string }> {
  return {
    jenis: "peserta_kegiatan",
    duplicate: /sudah/i,
    scope: ({ eduId }) => eduId,
    create: (body) =>
      client.send({ method: "POST", path: "kelompok/peserta", body }, v.unknown()).then(() => body.noKartu),
    find: async ({ eduId, noKartu }) =>
      (await client.list(route`kelompok/peserta/${eduId}`, ListedMember))
        .map(({ peserta }) => peserta.noKartu)
        .filter((card) => card === noKartu),
    remove: (noKartu, { eduId }) => client.remove(route`kelompok/peserta/${eduId}/${noKartu}`),
  };
}

function activityOf({
  tanggal,
  club_id,
  kegiatan,
  kelompok,
  materi,
  pembicara,
  lokasi,
  keterangan,
  biaya,
}: KegiatanForm): Activity {
  const codes = { eduId: null, clubId: Number(club_id), kdKegiatan: kegiatan, kdKelompok: kelompok };
  return {
    ...codes,
    tglPelayanan: toPcareDate(tanggal),
    materi,
    pembicara,
    lokasi,
    keterangan: keterangan ?? "-",
    biaya,
  };
}

export const kelompokOutbox = defineBpjsOutbox({
  name: "bpjs.kelompok",
  label: "Kegiatan kelompok",
  pathOf: (id) => `${KELOMPOK_PATH}?kegiatan=${id}`,
  async deliver(courier, about) {
    const client = await openClient(courier, "pcare", about);
    const { kegiatan, members, held } = await courier.transact(async (ctx) => ({
      kegiatan: await orNotFound(
        ctx
          .db("bpjs_kegiatan")
          .where({ id: about.subject })
          .select<(KegiatanForm & { alasan_batal: string | null })[]>(),
      ),
      members: await ctx
        .db("bpjs_kegiatan_peserta")
        .where({ kegiatan_id: about.subject })
        .orderBy("id")
        .select<{ no_kartu: string; nama: string }[]>("no_kartu", "nama"),
      held: await listHeld(ctx, about.subject),
    }));
    const cards = members.map(({ no_kartu }) => no_kartu);
    const ledger = new Ledger(courier, about.subject, held);
    await ledger.retire(pesertaAt(client), ({ kunci }) => !kegiatan.alasan_batal && cards.includes(kunci));
    if (kegiatan.alasan_batal) return ledger.retire(kegiatanAt(client));
    const eduId = await ledger.put(kegiatanAt(client), activityOf(kegiatan));
    // One member whom BPJS refuses must not keep the others out.
    const refused: string[] = [];
    for (const { no_kartu: noKartu, nama } of members) {
      await ledger.put(pesertaAt(client), { eduId, noKartu }, noKartu).catch((error: Refusal) => {
        if (!isRefusedByBpjs(error)) throw error;
        refused.push(`${nama} (“${String(error.detail)}”)`);
      });
    }
    if (refused.length > 0)
      throw conflict(
        `BPJS menolak ${refused.join(", ")}. Hapus dari daftar peserta, atau kirim ulang setelah diurus.`,
      );
  },
});
