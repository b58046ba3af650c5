import { outsideLoader } from "@nadi/platform/server";
import { AuthCard, Notice } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";

export const loader = outsideLoader(({ exchange }) => ({ klinik: exchange.actor?.klinik.nama ?? "klinik" }));

export default function Thanks(): ReactElement {
  const { klinik } = useLoaderData<typeof loader>();
  return (
    <AuthCard title="Terima kasih" description="Semoga Anda lekas sehat.">
      <Notice tone="success">
        Penilaian Anda membantu {klinik} melayani lebih baik. Halaman ini boleh ditutup.
      </Notice>
    </AuthCard>
  );
}
