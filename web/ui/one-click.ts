/** Touch screens do not always count taps, and nobody reads an item in less. */
const SETTLING_MS = 350;

function isRepeat(event: Event): boolean {
  if (event instanceof KeyboardEvent) return event.repeat && event.key === 'Enter';
  return (event as MouseEvent).detail > 1;
}

/**
 * For a list whose items leave or change when they are acted on, as `@click=${oneClick}
 * @keydown=${oneClick}` on an element around it. The second half of a double click, or a key that
 * is held down, would otherwise act on whatever has moved into that place, unread.
 */
export const oneClick = {
  capture: true,
  handleEvent(event: Event): void {
    const control = (event.target as Element).closest('button, a, summary, label.check');
    if (!control) return;
    if (isRepeat(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control.matches('button') && (event as UIEvent).detail === 1) {
      const { style } = event.currentTarget as HTMLElement;
      style.pointerEvents = 'none';
      setTimeout(() => (style.pointerEvents = ''), SETTLING_MS);
    }
  },
};
