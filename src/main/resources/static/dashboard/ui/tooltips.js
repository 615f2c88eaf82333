/** Gives any text that is cut short by an ellipsis a tooltip with the whole of it. */
export function startTooltips() {
  addEventListener('pointerover', ({ target }) => {
    for (let element = /** @type {HTMLElement} */ (target); element; element = element.parentElement) {
      if (element instanceof HTMLSelectElement) {
        element.title = element.selectedOptions[0]?.text ?? '';
      } else if (element.scrollWidth > element.clientWidth && getComputedStyle(element).textOverflow === 'ellipsis') {
        element.title = element.innerText;
      }
    }
  });
}
