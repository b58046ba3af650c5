import { runtime } from "../server/runtime.server";
import { postgresError } from "./database-errors.server";
import { recordFault } from "./fault-store.server";
import { isRefusal, Refusal } from "./refusal";

export interface FaultSite {
  /** The request's or the job's id, which the user is given. */
  id: string;
  /** A route pattern or job name, never an address with its parameters. */
  where: string;
  klinikId?: string;
}

/** Express marks an error as the client's with `expose`, such as a range that a built file lacks. */
interface HttpError {
  expose?: boolean;
  status?: number;
}

/** The system's codes, and PostgreSQL's. */
const DISK_FULL = ["ENOSPC", "EDQUOT", "53100"];

/** Messages quote the values that they choke on, and those may be a patient's. */
function scrub(message: string): string {
  return message
    .replace(/: ".*"/gs, ': "…"')
    .replace(/\S+@\S+/g, "…")
    .replace(/\d{6,}/g, "…")
    .slice(0, 600);
}

export function reportFault(error: unknown, site: FaultSite): void {
  const fault = error instanceof Error ? error : new Error(String(error));
  // The message goes first: one of its lines may look like a frame.
  const lines = fault.stack?.replace(fault.message, "").split("\n") ?? [];
  const frames = lines.filter((line) => /^\s+at /.test(line)).map((line) => line.trim());
  const { code } = postgresError(error);
  runtime().log.error({ ...site, kind: fault.name, code, stack: frames.join("\n") }, scrub(fault.message));
  const kind = code ? `${fault.name} ${code}` : fault.name;
  void recordFault({
    source: "server",
    kind,
    place: site.where,
    frames,
    ref: site.id,
    klinikId: site.klinikId,
  });
}

/** A refusal passes through. Anything else is logged, and the user gets the id to quote. */
export function toRefusal(error: unknown, site: FaultSite): Refusal {
  if (isRefusal(error)) return error;
  const { expose, status } = (error ?? {}) as HttpError;
  if (expose && status) return new Refusal(status, "Permintaan ini tidak dapat dipenuhi.");
  reportFault(error, site);
  if (DISK_FULL.includes(postgresError(error).code ?? ""))
    return new Refusal(
      507,
      `Belum tersimpan, karena penyimpanan server penuh. Hubungi pengelola server (kode ${site.id}).`,
    );
  return new Refusal(
    500,
    `Terjadi kesalahan pada sistem. Coba lagi; bila berulang, laporkan kode ${site.id}.`,
  );
}
