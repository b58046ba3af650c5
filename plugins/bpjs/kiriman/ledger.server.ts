import { isDeepStrictEqual } from "node:util";
import { conflict, type Context, type Courier } from "@nadi/platform/server";
import { isRefusedByBpjs } from "../client/refusal.server";

/** One kind of thing that BPJS keeps for us. It has no idempotency key, so each kind can be looked up. */
export interface Resource<Body> {
  jenis: string;
  /** That within which BPJS's number is unique. */
  scope(body: Body): string;
  /** Gives BPJS's number. */
  create(body: Body): Promise<string>;
  /** The numbers of what BPJS holds that looks like this. */
  find(body: Body): Promise<string[]>;
  /** Must be safe to repeat. Without it, retire the old one first. */
  update?(nomor: string, body: Body): Promise<void>;
  remove(nomor: string, body: Body): Promise<void>;
  /** The words with which BPJS refuses a second one. */
  duplicate?: RegExp;
}

/**
 * `unsure`: a create or a delete was started, and its end not seen. `changing`: the same for an update.
 * `adopted`: staff made it in BPJS's own application, so it is never sent, changed or deleted from here.
 */
export interface Held<Body = unknown> {
  jenis: string;
  kunci: string;
  status: "unsure" | "changing" | "sent" | "adopted";
  nomor: string | null;
  isi: Body;
  /** Its number came from a look-up, so staff may have made it in BPJS's application, and added to it there. */
  ditemukan?: boolean;
}

export function listHeld(ctx: Context, subject: string): Promise<Held[]> {
  return ctx
    .db("bpjs_kiriman")
    .where({ subject })
    .select<Held[]>("jenis", "kunci", "status", "nomor", "isi", "ditemukan");
}

/** What BPJS holds of one subject. Each attempt is recorded before it is made, so that nothing is sent twice. */
export class Ledger {
  constructor(
    private readonly courier: Courier,
    private readonly subject: string,
    private rows: Held[],
  ) {}

  held<Body>({ jenis }: Resource<Body>, kunci = ""): Held<Body> | undefined {
    return this.rows.find((row) => row.jenis === jenis && row.kunci === kunci) as Held<Body> | undefined;
  }

  /** Creates it unless BPJS has it, updates it if it differs, and gives its number. */
  async put<Body>(resource: Resource<Body>, body: Body, kunci = ""): Promise<string> {
    const held =
      (await this.settle(resource, this.held(resource, kunci))) ?? (await this.create(resource, body, kunci));
    const nomor = held.nomor ?? "";
    const isStale = held.status === "changing" || !isDeepStrictEqual(held.isi, body);
    if (held.status !== "adopted" && isStale && resource.update) {
      await this.write(resource, { ...held, status: "changing" });
      await resource.update(nomor, body);
      await this.write(resource, { ...held, status: "sent", isi: body });
    }
    return nomor;
  }

  /** Takes over a look-alike that no record holds, so that `put` does not add a second. */
  async takeOver<Body>(resource: Resource<Body>, isi: Body, kunci = ""): Promise<void> {
    if (!this.held(resource, kunci))
      await this.settle(resource, { jenis: resource.jenis, kunci, status: "unsure", nomor: null, isi });
  }

  /** Deletes at BPJS each one of this kind that `keep` does not want. Retire what hangs on a thing first. */
  async retire<Body>(
    resource: Resource<Body>,
    keep: (held: Held<Body>) => boolean = () => false,
  ): Promise<void> {
    for (const row of this.rows.filter(({ jenis }) => jenis === resource.jenis) as Held<Body>[]) {
      if (row.status === "adopted" || keep(row)) continue;
      const held = await this.settle(resource, row);
      if (!held?.nomor) continue;
      await this.write(resource, { ...held, status: "unsure" });
      await resource.remove(held.nomor, held.isi).catch(async (error: unknown) => {
        if (isRefusedByBpjs(error)) await this.write(resource, held);
        throw error;
      });
      await this.forget(held);
    }
  }

  private async create<Body>(resource: Resource<Body>, isi: Body, kunci: string): Promise<Held<Body>> {
    const attempt: Held<Body> = { jenis: resource.jenis, kunci, status: "unsure", nomor: null, isi };
    await this.write(resource, attempt);
    let nomor: string;
    try {
      nomor = await resource.create(isi);
    } catch (error) {
      if (!isRefusedByBpjs(error)) throw error;
      const isDuplicate = resource.duplicate && isRefusedByBpjs(error, resource.duplicate);
      const found = isDuplicate && (await this.settle(resource, attempt));
      // It may hold other values than ours.
      if (found) return { ...found, status: "changing" };
      await this.forget(attempt);
      throw error;
    }
    return this.write(resource, { ...attempt, status: "sent", nomor });
  }

  /** Asks BPJS how an attempt ended. */
  private async settle<Body>(resource: Resource<Body>, held?: Held<Body>): Promise<Held<Body> | undefined> {
    if (held?.status !== "unsure") return held;
    const found = await resource.find(held.isi);
    const nomor = held.nomor
      ? found.find((one) => one === held.nomor)
      : await this.firstUnclaimed(resource, held.isi, found);
    if (nomor) return this.write(resource, { ...held, status: "sent", nomor, ditemukan: true });
    await this.forget(held);
    return undefined;
  }

  /** A look-alike may be another record's. */
  private async firstUnclaimed<Body>(
    resource: Resource<Body>,
    body: Body,
    found: string[],
  ): Promise<string | undefined> {
    if (found.length === 0) return undefined;
    const claimed = await this.courier.transact((ctx) =>
      ctx
        .db("bpjs_kiriman")
        .where({ cabang_id: ctx.cabang.id, jenis: resource.jenis, lingkup: resource.scope(body) })
        .whereIn("nomor", found)
        .pluck<string[]>("nomor"),
    );
    return found.find((nomor) => !claimed.includes(nomor));
  }

  private async write<Body>(resource: Resource<Body>, held: Held<Body>): Promise<Held<Body>> {
    const row = {
      ...held,
      subject: this.subject,
      lingkup: resource.scope(held.isi),
      isi: JSON.stringify(held.isi),
    };
    const written = await this.courier.transact((ctx) =>
      ctx
        .db("bpjs_kiriman")
        .insert({ ...row, cabang_id: ctx.cabang.id })
        .onConflict(["klinik_id", "subject", "jenis", "kunci"])
        .merge()
        .whereNot("bpjs_kiriman.status", "adopted")
        .returning<unknown[]>("id"),
    );
    if (written.length === 0) throw conflict("Nomor dari aplikasi BPJS baru saja dicatat untuk ini.");
    this.rows = [...this.without(held), held];
    return held;
  }

  private async forget({ jenis, kunci }: Held): Promise<void> {
    await this.courier.transact((ctx) =>
      ctx
        .db("bpjs_kiriman")
        .where({ subject: this.subject, jenis, kunci })
        .whereNot({ status: "adopted" })
        .delete(),
    );
    this.rows = this.without({ jenis, kunci });
  }

  private without({ jenis, kunci }: Pick<Held, "jenis" | "kunci">): Held[] {
    return this.rows.filter((row) => row.jenis !== jenis || row.kunci !== kunci);
  }
}
