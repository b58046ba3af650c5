import { defineReceiptNote } from "@nadi/kunjungan/contract.server";
import { QrCode } from "@nadi/platform/print";
import { defineSetting } from "@nadi/platform/server";
import { surveyLink } from "./survei.server";

const onReceipt = defineSetting<boolean>({
  key: "crm.survei_di_struk",
  label: "Cetak kode QR survei di struk",
  default: true,
});

export const receiptContributions = [
  onReceipt,
  defineReceiptNote(async (ctx, { id }, origin) => {
    const link = onReceipt.get(ctx) && (await surveyLink(ctx, id));
    return link && <QrCode value={origin + link} size={24} caption="Pindai untuk menilai pelayanan kami" />;
  }),
];
