import { DOKTER, FINGERPRINT_POLI, POLI_RS } from "./references";
import {
  listed,
  matches,
  ok,
  refused,
  takeOut,
  type Answer,
  type Asked,
  type SimulatedService,
} from "./state";

const reference = (response: unknown = null): Answer => ({ ...ok(response), code: 1 });
const poliRows = (codes: string[]): object[] =>
  codes.map((kode) => ({ kodepoli: kode, kodesubspesialis: kode, namapoli: POLI_RS[kode] }));

function add({ own, body }: Asked): Answer {
  if (own.antrean.some(matches({ kodebooking: body.kodebooking })))
    return { code: 208, message: "Terdapat duplikasi Kode Booking" };
  if (!POLI_RS[String(body.kodepoli)]) return refused("Kode Poli Tidak Sesuai");
  if (typeof body.kodedokter !== "number" || !DOKTER[body.kodedokter])
    return refused("Kode Dokter Tidak Sesuai");
  if (body.jenispasien === "JKN" && !body.nomorreferensi) return refused("Nomor Referensi Belum Diisi");
  if (body.jenispasien === "NON JKN" && (body.nomorkartu || body.nomorreferensi))
    return refused("Data Pasien NON JKN Tidak Sesuai");
  own.antrean.push({ ...body, batal: false });
  return ok();
}

function addTask({ own, body }: Asked): Answer {
  const { kodebooking, taskid, waktu } = body;
  const entry = own.antrean.find(matches({ kodebooking }));
  if (!entry) return refused("Kode Booking tidak ditemukan");
  if (entry.batal) return refused("TaskId terakhir 99");
  const done = own.tasks.filter(matches({ kodebooking }));
  if (done.some(matches({ taskid }))) return { code: 208, message: `TaskId=${Number(taskid)} sudah ada` };
  const last = done.at(-1);
  const expected = last ? Number(last.taskid) + 1 : entry.pasienbaru ? 1 : 3;
  if (taskid !== expected) return refused(`TaskId=${expected} belum ada`);
  if (last && Number(waktu) <= Number(last.waktu))
    return refused("Waktu tidak boleh kurang atau sama dengan waktu sebelumnya");
  own.tasks.push(body);
  return ok();
}

function change({ own, body }: Asked, patch: object): Answer {
  const entry = own.antrean.find(matches({ kodebooking: body.kodebooking, batal: false }));
  if (entry) Object.assign(entry, patch);
  return entry ? ok() : refused("Antrean Tidak Ditemukan");
}

export const antreanRs: SimulatedService = {
  envelope: "metadata",
  routes: {
    "GET ref/poli": () => reference(poliRows(Object.keys(POLI_RS))),
    "GET ref/poli/fp": () => reference(poliRows(FINGERPRINT_POLI)),
    "GET jadwaldokter/kodepoli/*/tanggal/*": ({ params: [poli = ""] }) =>
      ok([
        {
          namapoli: POLI_RS[poli],
          kodedokter: 100001,
          namadokter: DOKTER["100001"],
          jadwal: "08:00-14:00",
          kapasitaspasien: 40,
        },
      ]),
    "GET antrean/pendaftaran/tanggal/*": ({ own, params: [tanggalperiksa] }) =>
      listed(
        own.antrean.filter(matches({ tanggalperiksa })).map(({ kodebooking, nomorantrean, batal }) => {
          const isServed = own.tasks.some(matches({ kodebooking, taskid: 5 }));
          return {
            kodebooking,
            noantrean: nomorantrean,
            status: batal ? "Batal" : isServed ? "Selesai dilayani" : "Belum dilayani",
          };
        }),
      ),
    "POST antrean/add": add,
    "POST antrean/updatewaktu": addTask,
    "POST antrean/batal": (asked) => change(asked, { batal: true, keterangan: asked.body.keterangan }),
    "POST antrean/farmasi/add": (asked) => change(asked, { farmasi: asked.body }),
    "POST antrean/getlisttask": ({ own, body: { kodebooking } }) =>
      listed(own.tasks.filter(matches({ kodebooking }))),
  },
};

const roomOf = ({ body: { kodekelas, koderuang } }: Asked): Record<string, unknown> => ({
  kodekelas,
  koderuang,
});
const failed = (message: string): Answer => ({ code: 0, message });

export const aplicares: SimulatedService = {
  envelope: "metadata",
  routes: {
    "GET rest/ref/kelas": () => ({
      ...reference({
        list: ["VIP", "KL1", "KL2", "KL3", "ICU"].map((kodekelas) => ({ kodekelas, namakelas: kodekelas })),
      }),
      isClear: true,
    }),
    "GET rest/bed/read/*/*/*": ({ own }) => ({ ...reference({ list: own.beds }), isClear: true }),
    "POST rest/bed/create/*": (asked) => {
      if (asked.own.beds.some(matches(roomOf(asked)))) return failed("Data tersebut sudah ada");
      asked.own.beds.push(asked.body);
      return reference();
    },
    "POST rest/bed/update/*": (asked) => {
      const room = asked.own.beds.find(matches(roomOf(asked)));
      if (room) Object.assign(room, asked.body);
      return room ? reference() : failed("Data tidak ada di database");
    },
    "POST rest/bed/delete/*": (asked) =>
      takeOut(asked.own.beds, roomOf(asked)) ? reference() : failed("Data tidak ada di database"),
  },
};
