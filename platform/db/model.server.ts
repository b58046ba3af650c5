import { Model } from "objection";

/** The base of every model. Query it on the action's transaction: `Poli.query(ctx.db)`. */
class TenantModel extends Model {
  /** Without this, `.first()` loads every matching row. */
  static override useLimitInFirst = true;

  id!: string;
  klinik_id!: string;
  created_at!: Date;
  created_by!: string | null;
}

/** A row of a table of the kind `record`. */
export class RecordModel extends TenantModel {
  version!: number;
}

/** A model's class. Objection's own `ModelClass` cannot be inferred from an argument. */
export interface ModelOf<Row extends TenantModel> {
  tableName: string;
  new (): Row;
}
