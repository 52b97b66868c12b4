// What is checked: for each translation its pairs and its languages, and all text that is in none.
import { groupBy } from '../../base/memo.ts';
import { pacer } from '../../base/pacing.ts';
import { sameLanguage } from '../../base/tags.ts';
import { fileNameOf, stemOf } from '../../files/paths.ts';
import { USUAL_LANGUAGE, USUAL_TRANSLATION } from '../../language/packs.ts';
import type { Unchecked } from '../../model/document.ts';
import { pairDocuments, type Pause } from '../pairing/documents.ts';
import type { Pair } from '../pairs.ts';
import type { Column, Text } from './columns.ts';
import type { Link, Wanted } from './links.ts';
import type { Opening } from './open.ts';
import { pairsOfLink, uncheckedOf } from './rows.ts';

/** One translation, through all its sheets and columns. */
export interface Group<One extends Text = Text> extends Wanted {
  links: Link<One>[];
}

export interface Track extends Wanted {
  name: string;
  pairs: Pair[];
}

/** A few words may pass for a neighbouring language, so they lean to one that other texts are surely in. */
function languageOfText(text: Text, peers: readonly Text[]): string | undefined {
  if (text.lang)
    return peers.find(({ lang }) => lang?.startsWith(`${text.lang}-`))?.lang ?? text.lang;
  const most = Math.max(0, ...text.votes.values());
  const fits = (lang?: string): boolean =>
    !!lang && (text.votes.get(lang.split('-')[0]) ?? 0) >= most / 2;
  const known = [...peers.map(({ lang }) => lang), ...peers.map(({ likelyLang }) => likelyLang)];
  // Many words that point nowhere are another language.
  const isForeign =
    text.sample.join(' ').length > 400 &&
    most < text.sample.length / 4 &&
    text.sample.some((one) => /\S+ \S+ \S+ \S+ /.test(one));
  return isForeign ? text.likelyLang : (known.find(fits) ?? text.likelyLang);
}

function isCopy({ source, target }: Link): boolean {
  const originals = new Set(source.sample);
  return target.sample.filter((text) => originals.has(text)).length >= target.sample.length / 3;
}

/** Columns in one language are one translation, unless they translate the same column. */
export function groupsOf<One extends Text>(links: readonly Link<One>[]): Group<One>[] {
  const [sources, targets] = [links.map(({ source }) => source), links.map(({ target }) => target)];
  const seen = new Map<string, number>();
  const described = links.map((link) => {
    const sourceLang = languageOfText(link.source, sources);
    let lang = languageOfText(link.target, targets);
    // Text that was left untranslated must not pass for a translation into its own language.
    if (sameLanguage(lang, sourceLang) && isCopy(link))
      lang = [...targets.map((one) => one.lang), USUAL_TRANSLATION, USUAL_LANGUAGE].find(
        (one) => one && !sameLanguage(one, sourceLang),
      );
    const rank = seen.get(`${link.source.key} ${lang}`) ?? 0;
    seen.set(`${link.source.key} ${lang}`, rank + 1);
    return { link, sourceLang, lang, key: `${sourceLang} ${lang} ${rank}` };
  });
  return [...groupBy(described, ({ key }) => key).values()].map((own) => ({
    sourceLang: own[0].sourceLang,
    lang: own[0].lang,
    links: own.map(({ link }) => link),
  }));
}

/** The user's language chooses among several, and otherwise stands for whatever the texts are in. */
export function chosenGroups<One extends Text>(
  groups: readonly Group<One>[],
  { lang, sourceLang }: Wanted,
): Group<One>[] {
  const isOther = (group: Group): boolean =>
    !!lang &&
    !sameLanguage(group.lang, lang) &&
    group.links.some(({ target }) => sameLanguage(target.lang, group.lang));
  const kept = groups.every(isOther) ? groups : groups.filter((group) => !isOther(group));
  const isOneLanguage = new Set(kept.map((group) => group.lang)).size === 1;
  return kept.map((group) => ({
    ...group,
    lang: isOther(group) && !isOneLanguage ? group.lang : (lang ?? group.lang),
    sourceLang: sourceLang ?? group.sourceLang,
  }));
}

export async function tracksOf(
  opening: Opening,
  groups: readonly Group[],
  pause?: Pause,
): Promise<{ tracks: Track[]; unchecked: Unchecked[] }> {
  const { files, documents } = opening;
  const unread = documents.flatMap((document, i) =>
    document.unread.map(({ place, reason }) => ({
      place: files.length > 1 ? `${fileNameOf(files[i].path)}: ${place}` : place,
      reason,
    })),
  );
  const chosen = groups.flatMap((group) => group.links);
  const tracks: Track[] = [];
  const rest = pacer(undefined);
  for (const { links, lang, sourceLang } of groups) {
    const [{ source, target }] = links;
    const pairs =
      opening.kind === 'rows'
        ? links.flatMap((link) =>
            pairsOfLink(opening.layout, link as Link<Column>, chosen as Link<Column>[]),
          )
        : await pairDocuments(documents[source.file], documents[target.file], pause);
    const name = opening.kind === 'rows' ? target.label : stemOf(target.label);
    const isTaken = tracks.some((track) => track.name === name);
    tracks.push({ name: isTaken ? `${name} ${tracks.length + 1}` : name, lang, sourceLang, pairs });
    await rest();
  }
  if (opening.kind === 'documents') return { tracks, unchecked: unread };
  const leftOut = opening.links.filter((link) => !chosen.includes(link));
  const pairs = tracks.flatMap((track) => track.pairs);
  return { tracks, unchecked: [...uncheckedOf(opening.layout, pairs, leftOut), ...unread] };
}
