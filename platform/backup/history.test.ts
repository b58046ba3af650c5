import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runtime } from "../server/runtime.server";
import { loadActor, OPERATOR_KLINIK_ID } from "../tenancy/actor.server";
import { transact } from "../tenancy/transact.server";
import { backupFolder } from "./backup.server";
import { backUpAndRecord, deleteOldBackups, lastBackup } from "./history.server";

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

test("a backup folder that cannot be written is named with its setting", async () => {
  const { env } = runtime();
  const usual = env.BACKUP_DIR;
  onTestFinished(() => void (env.BACKUP_DIR = usual));
  env.BACKUP_DIR = "/dev/null/backups";

  await expect(backUpAndRecord("manual")).rejects.toThrow(
    "BACKUP_DIR is no folder that this user can write: /dev/null/backups (ENOTDIR).",
  );
});
