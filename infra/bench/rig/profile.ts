const { BENCH_PROFILE } = process.env;

/** With `BENCH_PROFILE` naming a folder, each Postern process leaves a CPU profile there. */
export const profileFlags = () => (BENCH_PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${BENCH_PROFILE}`] : []);
