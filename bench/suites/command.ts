// The two commands as whole processes, start-up included.
import { TED, bedFiles, bedPath } from '../beds.ts';
import { peerProgram, type Report } from '../harness.ts';
import { COTEJO, quickestOf, usageOf } from '../processes.ts';

export default async function (report: Report): Promise<void> {
  const metrics = ['-m', 'bleu', 'chrf', 'ter'];
  const files = [...bedFiles(TED, 'refs'), '-i', ...bedFiles(TED, 'systems')];
  const theirs = usageOf([peerProgram('sacrebleu'), ...files, ...metrics]);
  const ours = quickestOf(7, [...COTEJO, 'score', bedPath(TED), ...metrics]);
  report.table(
    `bleu chrf ter on ${TED}, as whole processes`,
    ['Time', 'sacreBLEU ms', 'Cotejo ms', 'Ratio', 'Target'],
    (['wallMs', 'cpuMs'] as const).map((kind) => {
      const name = kind === 'wallMs' ? 'Elapsed' : 'CPU';
      const ratio = theirs[kind] / ours[kind];
      return [
        name,
        theirs[kind],
        ours[kind],
        ratio,
        report.atLeast(`the command's ${name} time`, ratio, 120),
      ];
    }),
  );
}
