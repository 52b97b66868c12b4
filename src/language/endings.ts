const MAX_ENDING = 8;

/** For lists that give a word by its stem and "*": the stems that a word may have, longest first. */
export function stemsOf(endings: RegExp): (word: string) => string[] {
  return (word) => {
    const stems: string[] = [];
    for (let cut = word.length; cut >= Math.max(2, word.length - MAX_ENDING); cut--)
      if (endings.test(word.slice(cut))) stems.push(`${word.slice(0, cut)}*`);
    return stems;
  };
}
