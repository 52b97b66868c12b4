// A packet's answers in the browser. Pages opened from disk may all share one storage, so each
// packet has a database of its own. Unlike localStorage, a commit here is on the disk.
import { deleteDB, openDB, type IDBPDatabase } from 'idb';
import { timeAfter, type Answer } from '../../../src/rating/answer.ts';
import type { Assignment } from '../../../src/rating/assignment.ts';
import type { Change } from '../rater/rater.ts';

const ANSWERS = 'answers';

function changed(earlier: Answer | undefined, change: Change): Answer {
  return { value: null, at: 0, ...earlier, ...change };
}

export class AnswerStore {
  answers: ReadonlyMap<string, Answer> = new Map();
  hasFailed = false;
  /** Only what changed is written, so that two tabs keep each other's work. */
  private readonly unsaved = new Map<string, Change>();
  private readonly name: string;
  private readonly otherTabs: BroadcastChannel;
  private database?: Promise<IDBPDatabase>;
  private work = Promise.resolve();

  constructor(
    { study, rater }: Assignment,
    private readonly onChange: () => void,
  ) {
    this.name = `cotejo-packet-${study}-${rater.name}`;
    this.otherTabs = new BroadcastChannel(this.name);
    this.otherTabs.onmessage = () => this.read();
  }

  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  /** One step at a time. What could not be written is tried again with the next change. */
  private attempt(step: (database: IDBPDatabase) => Promise<void>): Promise<void> {
    return (this.work = this.work.then(async () => {
      try {
        this.database ??= openDB(this.name, 1, {
          upgrade: (created) => void created.createObjectStore(ANSWERS, { keyPath: 'item' }),
          blocking: () => this.close(),
        });
        await step(await this.database);
        if (this.isSaved) this.hasFailed = false;
      } catch {
        this.hasFailed = true;
        this.close();
      }
      this.onChange();
    }));
  }

  private close(): void {
    this.database?.then((database) => database.close()).catch(() => undefined);
    this.database = undefined;
  }

  /** Takes in what other tabs have stored. */
  read(): Promise<void> {
    return this.attempt(async (database) => {
      const stored = (await database.getAll(ANSWERS)) as Answer[];
      const answers = new Map(stored.map((answer) => [answer.item, answer]));
      for (const [item, change] of this.unsaved)
        answers.set(item, changed(answers.get(item), change));
      this.answers = answers;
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
    void this.attempt((database) => this.write(database));
  }

  private async write(database: IDBPDatabase): Promise<void> {
    const changes = [...this.unsaved.values()];
    if (changes.length === 0) return;
    const { store, done } = database.transaction(ANSWERS, 'readwrite', { durability: 'strict' });
    const put = async (change: Change): Promise<unknown> =>
      store.put(changed(await store.get(change.item), change));
    await Promise.all([...changes.map(put), done]);
    for (const change of changes) {
      if (this.unsaved.get(change.item) === change) this.unsaved.delete(change.item);
    }
    this.otherTabs.postMessage(null);
  }

  /** Whether the browser did erase them. */
  async erase(): Promise<boolean> {
    await this.attempt(async () => {
      await deleteDB(this.name);
      this.unsaved.clear();
      this.answers = new Map();
      this.otherTabs.postMessage(null);
    });
    return !this.hasFailed;
  }
}
