import { conflict, isRefusal, requireAllowedHost } from "@nadi/platform/server";
import { createTransport, type Transporter } from "nodemailer";
import type { Sender } from "../akun/schema";
import type { Delivery, Outgoing } from "./delivery";

const TIMEOUT_MS = 20_000;

type SmtpError = Error & { code?: string; command?: string; syscall?: string; responseCode?: number };

function transportOf({ pengaturan: { host, port, keamanan, pengguna }, kredensial }: Sender): Transporter {
  // Asked again, because the operator may have withdrawn a host since it was saved.
  requireAllowedHost(`smtp://${host}:${port}`, { field: "host" });
  return createTransport({
    host: host ?? "",
    port: port ?? 0,
    secure: keamanan === "tls",
    requireTLS: keamanan === "starttls",
    ignoreTLS: keamanan === "none",
    auth: pengguna ? { user: pengguna, pass: kredensial.sandi } : undefined,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
}

export async function verifySmtp(sender: Sender): Promise<void> {
  await transportOf(sender)
    .verify()
    .catch((error: SmtpError) => {
      throw conflict(`Server email tidak menerima sambungan: ${error.message.slice(0, 200)}`);
    });
}

function judge({ code, command, syscall, responseCode = 0, message }: SmtpError): Delivery {
  const keterangan = `Server email: ${message.slice(0, 200)}`;
  if (code === "EAUTH" || code === "ETLS") return { outcome: "blocked", keterangan };
  if (code === "EDNS" || syscall === "connect" || /^(Connection timeout|Greeting never)/.test(message))
    return { outcome: "busy", keterangan };
  if (responseCode >= 500) return { outcome: command === "RCPT TO" ? "failed" : "blocked", keterangan };
  if (responseCode >= 400) return { outcome: "busy", keterangan };
  return { outcome: code === "EENVELOPE" ? "failed" : "unknown", keterangan };
}

export async function sendEmail(
  sender: Sender,
  { tujuan, klinik, subjek, isi, stopUrl }: Outgoing,
): Promise<Delivery> {
  try {
    await transportOf(sender).sendMail({
      from: { name: klinik, address: sender.pengaturan.dari ?? "" },
      to: { name: "", address: tujuan },
      subject: subjek,
      text: isi,
      list: { unsubscribe: stopUrl },
    });
    return { outcome: "sent" };
  } catch (error) {
    return isRefusal(error) ? { outcome: "blocked", keterangan: error.message } : judge(error as SmtpError);
  }
}
