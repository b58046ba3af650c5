import { runtime } from "../server/runtime.server";

/** The SQL that this process sends while `work` runs. */
export async function statementsOf(work: () => Promise<unknown>): Promise<string[]> {
  const { db } = runtime();
  const statements: string[] = [];
  const note = ({ sql }: { sql: string }): number => statements.push(sql);
  db.on("query", note);
  await work().finally(() => db.off("query", note));
  return statements;
}
