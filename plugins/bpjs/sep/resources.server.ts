import * as v from "valibot";
import { code, route, type Client } from "../client/client.server";
import type { Resource } from "../kiriman/ledger.server";
import { isInpatient, listHistory, listLetters, type HistoryRow } from "./ask.server";
import type { Flat, LetterBody, SepBody } from "./bodies.server";
import type { JenisSurat } from "./schema";

async function put(client: Client, path: string, request: object): Promise<void> {
  await client.send({ method: "PUT", path, body: { request } }, v.unknown());
}

/** The history may name a poli in words other than `poliName`, so the referral identifies an SEP too. */
export function sepAt(client: Client, poliName: string): Resource<SepBody> {
  return {
    jenis: "sep",
    scope: () => "",
    duplicate: /telah mendapat pelayanan/i,
    async create(t_sep) {
      const call = { method: "POST", path: "SEP/2.0/insert", body: { request: { t_sep } } } as const;
      return (await client.send(call, v.object({ sep: v.object({ noSep: code }) }))).sep.noSep;
    },
    async find({ noKartu, tglSep, jnsPelayanan, poli, rujukan }) {
      const names = [poli.tujuan, poliName.toUpperCase()];
      const isSameVisit = (row: HistoryRow): boolean =>
        names.includes(row.poli.toUpperCase()) ||
        (row.noRujukan !== "" && row.noRujukan === rujukan.noRujukan);
      return (await listHistory(client, noKartu, tglSep, tglSep))
        .filter((row) => row.noSep.startsWith(client.koneksi.kode_ppk) && row.tglSep === tglSep)
        .filter((row) => (jnsPelayanan === "1" ? isInpatient(row) : !isInpatient(row) && isSameVisit(row)))
        .map(({ noSep }) => noSep);
    },
    update(
      noSep,
      { klsRawat, noMR, catatan, diagAwal, poli, cob, katarak, jaminan, dpjpLayan, noTelp, user },
    ) {
      const accident = { lakaLantas: jaminan.lakaLantas, penjamin: jaminan.penjamin };
      const t_sep = {
        noSep,
        klsRawat,
        noMR,
        catatan,
        diagAwal,
        poli,
        cob,
        katarak,
        jaminan: accident,
        dpjpLayan,
        noTelp,
        user,
      };
      return put(client, "SEP/2.0/update", { t_sep });
    },
    remove: (noSep, { user }) => client.remove("SEP/2.0/delete", { request: { t_sep: { noSep, user } } }),
  };
}

/** Safe to repeat. VClaim has no call that takes a discharge back. */
export function dischargeAt(client: Client): Resource<Flat> {
  const send = (t_sep: Flat): Promise<void> => put(client, "SEP/2.0/updtglplg", { t_sep });
  return {
    jenis: "sep_pulang",
    scope: () => "",
    create: (body) => send(body).then(() => "-"),
    find: () => Promise.resolve([]),
    update: (_nomor, body) => send(body),
    remove: () => Promise.resolve(),
  };
}

function letterAt(client: Client, jenis: "kontrol" | "spri", kartu: string): Resource<LetterBody> {
  const isSpri = jenis === "spri";
  const numberName = isSpri ? "noSPRI" : "noSuratKontrol";
  // Only version 2 takes the back-referral form.
  const pathOf = ({ formPRB }: LetterBody, verb: "Insert" | "Update"): string => {
    if (isSpri) return `RencanaKontrol/${verb}SPRI`;
    return `RencanaKontrol/${formPRB ? `v2/${verb}` : verb.replace("Insert", "insert")}`;
  };
  const Created = v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((row) => row[numberName]),
    code,
  );
  return {
    jenis,
    scope: () => "",
    duplicate: /sudah (ada|diterbitkan|dibuat)/i,
    create: (request) =>
      client.send({ method: "POST", path: pathOf(request, "Insert"), body: { request } }, Created),
    find: async ({ tglRencanaKontrol = "", poliKontrol }) =>
      (await listLetters(client, kartu, tglRencanaKontrol))
        .filter((row) => row.jnsKontrol === (isSpri ? "1" : "2") && row.poliTujuan === poliKontrol)
        .map(({ noSuratKontrol }) => noSuratKontrol),
    update: (nomor, body) =>
      put(client, pathOf(body, "Update"), {
        ...body,
        noKartu: undefined,
        [numberName]: nomor,
      }),
    remove: (noSuratKontrol, { user }) =>
      client.remove("RencanaKontrol/Delete", { request: { t_suratkontrol: { noSuratKontrol, user } } }),
  };
}

function referralAt(client: Client): Resource<LetterBody> {
  return {
    jenis: "rujukan",
    scope: () => "",
    async create(t_rujukan) {
      const call = { method: "POST", path: "Rujukan/2.0/insert", body: { request: { t_rujukan } } } as const;
      return (await client.send(call, v.object({ rujukan: v.object({ noRujukan: code }) }))).rujukan
        .noRujukan;
    },
    async find({ noSep, tglRujukan = "" }) {
      const rows = await client.list(
        route`Rujukan/Keluar/List/tglMulai/${tglRujukan}/tglAkhir/${tglRujukan}`,
        v.object({ noRujukan: code, noSep: code }),
      );
      return rows.filter((row) => row.noSep === noSep).map(({ noRujukan }) => noRujukan);
    },
    update: (noRujukan, body) =>
      put(client, "Rujukan/2.0/Update", { t_rujukan: { ...body, noSep: undefined, noRujukan } }),
    remove: (noRujukan, { user }) =>
      client.remove("Rujukan/delete", { request: { t_rujukan: { noRujukan, user } } }),
  };
}

export function suratAt(client: Client, kartu: string): Record<JenisSurat, Resource<LetterBody>> {
  return {
    kontrol: letterAt(client, "kontrol", kartu),
    spri: letterAt(client, "spri", kartu),
    rujukan: referralAt(client),
  };
}
