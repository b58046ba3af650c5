import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadActor, OPERATOR_KLINIK_ID } from "../tenancy/actor.server";
import { transact } from "../tenancy/transact.server";
import { backupFolder } from "./backup.server";
import { deleteOldBackups, lastBackup } from "./history.server";

test("old daily backups go, and failed ones push out no good one", async () => {
  const rows = [
    ["manual", true],
    ["daily", true],
    ["daily", true],
    ["daily", true],
    ["daily", false],
    ["daily", false],
  ].map(([kind, succeeded], index) => ({
    name: `nadi-${index}`,
    kind,
    succeeded,
    size: index,
    missing_files: 0,
  }));
  mkdirSync(backupFolder(), { recursive: true });
  for (const { name } of rows) writeFileSync(path.join(backupFolder(), name), "");
  const operator = await loadActor({ klinikId: OPERATOR_KLINIK_ID });
  await transact(operator, (ctx) => ctx.db("backup").insert(rows));

  await deleteOldBackups(2);

  expect(rows.map(({ name }) => existsSync(path.join(backupFolder(), name)))).toEqual([
    true,
    false,
    true,
    true,
    false,
    true,
  ]);
  expect(await transact(operator, lastBackup)).toMatchObject({ size: 3 });
});
