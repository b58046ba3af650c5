import { MasterList } from "@nadi/platform/client";
import { Button, NumberField, Row, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { LocateFixed } from "lucide-react";
import { useState, type ReactElement } from "react";
import { lokasiList } from "./lokasi.server";
import { LokasiForm, type Lokasi } from "./schema";

export const loader = lokasiList.loader;
export const action = lokasiList.action();

const pointOf = ({ latitude, longitude }: { latitude: number; longitude: number }): string =>
  `${latitude.toFixed(6)}, ${longitude.toFixed(6)}`;

function PointField({ lokasi }: { lokasi?: Lokasi }): ReactElement {
  const [titik, setTitik] = useState(lokasi ? pointOf(lokasi) : "");
  const [hint, setHint] = useState("Salin dari aplikasi peta, misalnya -6.2615, 106.8106.");

  function locate(): void {
    setHint("Mencari lokasi…");
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        setTitik(pointOf(coords));
        setHint(`Dari perangkat ini, dengan ketelitian ${Math.round(coords.accuracy)} m.`);
      },
      () => setHint("Lokasi tidak terbaca. Izinkan lokasi di peramban, atau salin dari aplikasi peta."),
      { enableHighAccuracy: true, timeout: 15_000 },
    );
  }

  return (
    <>
      <TextField name="titik" label="Koordinat" value={titik} onChange={setTitik} hint={hint} required />
      <Row>
        <Button icon={LocateFixed} onClick={locate}>
          Pakai lokasi saya sekarang
        </Button>
      </Row>
    </>
  );
}

export default function LokasiScreen(): ReactElement {
  return (
    <MasterList<Lokasi>
      title="Lokasi Kerja"
      description="Tempat karyawan cabang ini boleh absen."
      noun="lokasi"
      page={useLoaderData<typeof loader>()}
      writePermission="hrd.karyawan.write"
      columns={[
        { header: "Nama", key: "nama", sortable: true },
        { header: "Koordinat", cell: pointOf },
        { header: "Radius", numeric: true, cell: ({ radius }) => `${radius} m` },
      ]}
      schema={LokasiForm}
      defaults={{ radius: 100 }}
      fields={(lokasi) => (
        <>
          <TextField name="nama" label="Nama lokasi" autoFocus required />
          <PointField lokasi={lokasi} />
          <NumberField
            name="radius"
            label="Radius"
            unit="m"
            hint="Di dalam gedung, GPS ponsel dapat meleset puluhan meter."
            required
          />
        </>
      )}
    />
  );
}
