// Small pieces of the English that messages and tables are written in.

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(numbers: readonly (number | string)[]): string {
  const more = numbers.length > 5 ? ` and ${(numbers.length - 5).toLocaleString('en')} more` : '';
  return numbers.slice(0, 5).join(', ') + more;
}
