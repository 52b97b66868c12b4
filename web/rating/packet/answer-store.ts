// A packet's answers in the browser, and the language that its rater chose.
import { isPair, resumed, timeAfter, type Answer } from '../../../src/rating/answer.ts';
import type { Assignment } from '../../../src/rating/assignment.ts';
import { labelsOf, type RaterLanguage } from '../../../src/rating/plan.ts';
import type { Change } from '../rater/rater.ts';
import { Vault } from './vault.ts';
import { movePlainAnswers } from './version-1.ts';

/** A rating is kept with the labels of its scale, which are null where those are not known. */
interface Kept {
  answer: Answer;
  scale: string | null;
}

type Stored = Partial<Kept> & { language?: RaterLanguage };

function changed(earlier: Answer | undefined, change: Change): Answer {
  return { value: null, at: 0, ...earlier, ...change };
}

function nameOf(item: string, scale: string | null): string {
  return JSON.stringify([item, scale]);
}

export class AnswerStore {
  answers: ReadonlyMap<string, Answer> = new Map();
  language?: RaterLanguage;
  hasFailed = false;
  /** The items that were rated on another scale, and not yet on this one. */
  askedAgain = 0;
  /** Only what changed is written, so that two tabs keep each other's work. */
  private readonly unsaved = new Map<string, Change>();
  private readonly vault: Vault<Stored>;
  private readonly otherTabs: BroadcastChannel;
  private work = Promise.resolve();

  constructor(
    private readonly assignment: Assignment,
    key: string,
    private readonly onChange: () => void,
  ) {
    this.vault = new Vault(key);
    this.otherTabs = new BroadcastChannel(this.vault.name);
    this.otherTabs.onmessage = () => this.read();
  }

  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  /** A ranking means the same whatever the scale. */
  private scaleOf(item: string): string {
    return isPair(item) ? '' : labelsOf(this.assignment.scale);
  }

  /** One step at a time. What could not be written is tried again with the next change. */
  private attempt(step: () => Promise<void>): Promise<void> {
    return (this.work = this.work.then(async () => {
      try {
        await step();
        if (this.isSaved) this.hasFailed = false;
      } catch {
        this.hasFailed = true;
        this.vault.close();
      }
      this.onChange();
    }));
  }

  /** Version 1 did not note the scale. One label that is off this one shows that it was another. */
  private adopt(answers: Answer[]): Promise<void> {
    const labels = this.assignment.scale.map(({ label }) => label);
    const fit = answers.every(
      ({ item, value }) => isPair(item) || !value || labels.includes(value),
    );
    return this.vault.update(
      answers.map((answer) => {
        const scale = fit || isPair(answer.item) ? this.scaleOf(answer.item) : null;
        return [
          nameOf(answer.item, scale),
          (stored) => ({ answer: resumed(stored?.answer, answer) ?? stored?.answer, scale }),
        ];
      }),
    );
  }

  /** Takes in what other tabs, and earlier packets, have stored. */
  read(): Promise<void> {
    return this.attempt(async () => {
      await movePlainAnswers(this.assignment, (answers) => this.adopt(answers));
      const stored = await this.vault.all();
      this.language ??= stored.find(({ language }) => language)?.language;
      const kept = stored.filter((one): one is Kept => one.answer !== undefined);
      const isOwn = ({ answer, scale }: Kept): boolean => scale === this.scaleOf(answer.item);
      const others = kept.filter((one) => !isOwn(one)).map(({ answer }) => answer);
      // Of a rating on another scale, only the remarks still hold.
      const remarks = others.filter(({ comment, correction }) => comment || correction);
      const answers = new Map([
        ...remarks.map((answer) => [answer.item, { ...answer, value: null }] as const),
        ...kept.filter(isOwn).map(({ answer }) => [answer.item, answer] as const),
      ]);
      for (const [item, change] of this.unsaved)
        answers.set(item, changed(answers.get(item), change));
      this.answers = answers;
      const outdated = new Set(others.flatMap(({ item, value }) => (value === null ? [] : item)));
      this.askedAgain = this.assignment.tasks.filter(
        ({ item }) => outdated.has(item) && answers.get(item)?.value == null,
      ).length;
    });
  }

  save(changes: readonly Change[]): void {
    const answers = new Map(this.answers);
    for (const change of changes) {
      const timed = { at: timeAfter(answers.get(change.item)?.at), ...change };
      answers.set(change.item, changed(answers.get(change.item), timed));
      this.unsaved.set(change.item, { ...this.unsaved.get(change.item), ...timed });
    }
    this.answers = answers;
    this.onChange();
    void this.attempt(() => this.write());
  }

  chooseLanguage(language: RaterLanguage): void {
    this.language = language;
    this.onChange();
    void this.attempt(() => this.vault.update([['language', () => ({ language })]]));
  }

  private async write(): Promise<void> {
    const changes = [...this.unsaved.values()];
    if (changes.length === 0) return;
    await this.vault.update(
      changes.map((change) => {
        const [scale, shown] = [this.scaleOf(change.item), this.answers.get(change.item)];
        return [
          nameOf(change.item, scale),
          (stored) => ({ answer: changed(stored?.answer ?? shown, change), scale }),
        ];
      }),
    );
    for (const change of changes) {
      if (this.unsaved.get(change.item) === change) this.unsaved.delete(change.item);
    }
    this.otherTabs.postMessage(null);
  }

  /** Whether the browser did erase them. */
  async erase(): Promise<boolean> {
    await this.attempt(async () => {
      await movePlainAnswers(this.assignment, () => Promise.resolve());
      await this.vault.erase();
      this.unsaved.clear();
      [this.answers, this.askedAgain] = [new Map(), 0];
      this.otherTabs.postMessage(null);
    });
    return !this.hasFailed;
  }
}
