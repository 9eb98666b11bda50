/** Takes a job, and runs it once the jobs before it have ended, well or badly. */
export type Queue = <Result>(job: () => Result | Promise<Result>) => Promise<Result>;

export function queue(): Queue {
  let lastJob: Promise<unknown> = Promise.resolve();
  return (job) => {
    const done = lastJob.then(job);
    lastJob = done.catch(() => {});
    return done;
  };
}
