import { expect, inject, onTestFinished, test } from "vitest";
import { connect } from "../db/connect.server";
import { releaserOfJobs } from "./upkeep.server";

test("a killed worker's job is released after three rounds, and a living worker's only while it is idle", async () => {
  const [living, other] = [1, 2].map(() => connect(inject("environment").DATABASE_URL, 1));
  onTestFinished(() => Promise.all([living.destroy(), other.destroy()]));
  for (const worker of ["pool-killed", "pool-living"]) {
    await other.raw("select graphile_worker.add_job('uji', job_key => ?)", [worker]);
    await other("graphile_worker._private_jobs")
      .where({ key: worker })
      .update({ locked_by: worker, locked_at: new Date() });
  }
  const holders = () =>
    other("graphile_worker.jobs").where({ task_identifier: "uji" }).orderBy("key").pluck("locked_by");
  await releaserOfJobs(living, "pool-living")();
  const round = releaserOfJobs(other, "pool-other");

  await round();
  await round();
  expect(await holders()).toEqual(["pool-killed", "pool-living"]);
  await round();
  expect(await holders()).toEqual([null, "pool-living"]);

  const idleRound = releaserOfJobs(living, "pool-living", () => true);
  for (let rounds = 0; rounds < 3; rounds++) await idleRound();
  expect(await holders()).toEqual([null, null]);
});
