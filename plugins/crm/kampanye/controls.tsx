import { ActionButton, Button, FormDialog, LinkButton, TextField, withQuery } from "@nadi/platform/ui";
import { Pause, Pencil, Send } from "lucide-react";
import type { ReactElement } from "react";
import { NEW_KAMPANYE_PATH } from "../paths";
import { TestForm, type KampanyeRow } from "./schema";

/** An action's `data` is a `wa.me` link when a person has to do the sending. */
export function openLink({ data }: { data?: unknown }): void {
  if (typeof data === "string") window.open(data, "_blank", "noopener");
}

function startLabel({ status, jenis, tanggal }: KampanyeRow): string {
  if (status === "paused") return "Lanjutkan";
  if (jenis !== "promosi") return "Aktifkan";
  return tanggal ? "Jadwalkan" : "Kirim";
}

export function Controls({ kampanye, isEmail }: { kampanye: KampanyeRow; isEmail: boolean }): ReactElement {
  const { id, nama, status } = kampanye;
  const isOpen = status === "draft" || status === "paused";
  const isLive = status === "scheduled" || status === "running";
  return (
    <>
      {status === "draft" && (
        <ActionButton variant="ghost" intent="delete" confirm={`Hapus draf ${nama}?`} danger>
          Hapus
        </ActionButton>
      )}
      {(isLive || status === "paused") && (
        <ActionButton
          variant="ghost"
          intent="stop"
          confirm={`Hentikan ${nama}? Pesan yang masih antre tidak dikirim.`}
          danger
        >
          Hentikan
        </ActionButton>
      )}
      {!isOpen && !isLive && <LinkButton to={withQuery(NEW_KAMPANYE_PATH, { salin: id })}>Salin</LinkButton>}
      {isOpen && (
        <LinkButton to="?ubah=1" icon={Pencil}>
          Ubah
        </LinkButton>
      )}
      {isOpen && (
        <FormDialog
          trigger={<Button>Kirim uji</Button>}
          title="Kirim uji"
          description="Satu pesan dengan data contoh, ke nomor atau email Anda sendiri."
          size="sm"
          intent="test"
          schema={TestForm}
          submitLabel="Kirim"
          onSuccess={openLink}
        >
          <TextField name="tujuan" label={isEmail ? "Email" : "Nomor WhatsApp"} required autoFocus />
        </FormDialog>
      )}
      {isLive && (
        <ActionButton intent="pause" icon={Pause}>
          Jeda
        </ActionButton>
      )}
      {isOpen && (
        <ActionButton
          variant="primary"
          icon={Send}
          intent="start"
          confirm={
            status === "draft" ? `Mulai ${nama}? Pesan yang sudah terkirim tidak dapat ditarik.` : undefined
          }
          confirmLabel="Mulai"
        >
          {startLabel(kampanye)}
        </ActionButton>
      )}
    </>
  );
}
