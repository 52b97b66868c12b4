export interface Standing {
  cluster: number;
  rank: [best: number, worst: number];
}

/**
 * The standings of systems that are listed best first. `beats` is a significant win. A cluster
 * ends before the first system that one of its members beats.
 */
export function standings<System>(
  ranked: readonly System[],
  beats: (winner: System, loser: System) => boolean,
): Map<System, Standing> {
  const found = new Map<System, Standing>();
  let cluster = 1;
  let members: System[] = [];
  for (const system of ranked) {
    if (members.some((member) => beats(member, system))) {
      cluster++;
      members = [];
    }
    members.push(system);
    const losses = ranked.filter((other) => beats(other, system)).length;
    const wins = ranked.filter((other) => beats(system, other)).length;
    found.set(system, { cluster, rank: [1 + losses, ranked.length - wins] });
  }
  return found;
}
