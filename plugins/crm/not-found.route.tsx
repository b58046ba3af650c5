import { notFound, outsideLoader } from "@nadi/platform/server";

export const loader = outsideLoader(() => {
  throw notFound("Halaman CRM ini tidak ada. Periksa alamatnya, atau pilih dari menu Pemasaran.");
});

/** Never drawn: the frame shows its not-found page instead. */
export default function NotFound(): null {
  return null;
}
