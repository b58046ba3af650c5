import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import { getPasien } from "@nadi/pasien/contract.server";
import { formatDate, formatShortAge } from "@nadi/platform/format";
import { Barcode, documentLoader, Label, Text } from "@nadi/platform/print";
import { getRawatInap } from "../rawat/query.server";

/** No bed and no ward: they change, and the band does not. A baby's also names its mother. */
export const loader = documentLoader(async (ctx, { id }) => {
  const stay = await getRawatInap(ctx, id("id_kunjungan"));
  const ibu = stay.ibu_id ? await getRawatInap(ctx, stay.ibu_id) : null;
  const { lahir_perkiraan, tgl_lahir } = await getPasien(ctx, stay.pasien_id);
  // An estimate must not pass for a birth date at an identity check.
  const born = lahir_perkiraan ? `Umur ± ${formatShortAge(tgl_lahir, ctx.today())}` : formatDate(tgl_lahir);
  return {
    title: `Gelang ${stay.no_rawat}`,
    record: { entity: "pasien", id: stay.pasien_id },
    body: (
      <Label>
        <div style={{ display: "flex", gap: "4mm", alignItems: "center" }}>
          <div>
            <Text strong>{stay.nama}</Text>
            <Text>
              {stay.no_rm} · {born} · {JENIS_KELAMIN[stay.jenis_kelamin]}
            </Text>
            {ibu && (
              <Text>
                Ibu: {ibu.nama} · {ibu.no_rm}
              </Text>
            )}
          </div>
          <Barcode value={stay.no_rm} height={10} />
        </div>
      </Label>
    ),
  };
});
