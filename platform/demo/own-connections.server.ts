import { appDatabaseUrl } from "../db/app-role.server";
import { connect } from "../db/connect.server";
import { keepingPlans } from "../db/kept-plans.server";
import { runtime } from "../server/runtime.server";

/** The samples repeat a thousand statements a hundred times: more plans than a lasting connection should hold. */
export async function onOwnConnections(work: () => Promise<unknown>): Promise<void> {
  const current = runtime();
  const usual = current.db;
  const own = connect(appDatabaseUrl(current.env, current.secret), 4, keepingPlans(Infinity));
  current.db = own;
  try {
    await work();
  } finally {
    current.db = usual;
    await own.destroy();
  }
}
