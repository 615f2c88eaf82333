const ITEM = 'neurogrove.theme';
const system = matchMedia('(prefers-color-scheme: dark)');
const changes = new EventTarget();

const systemTheme = () => (system.matches ? 'dark' : 'light');
const otherTheme = () => (theme() === 'dark' ? 'light' : 'dark');

/** @returns {string} light or dark: the system's, unless the user has chosen the other */
export const theme = () => localStorage.getItem(ITEM) ?? systemTheme();

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export const onThemeChange = (listener, signal) => changes.addEventListener('change', listener, { signal });

/** @param {HTMLElement} button */
export function bindThemeButton(button) {
  const apply = () => {
    document.documentElement.style.colorScheme = theme();
    button.ariaLabel = button.title = `Switch to the ${otherTheme()} theme`;
    changes.dispatchEvent(new Event('change'));
  };
  button.onclick = () => {
    if (otherTheme() === systemTheme()) {
      localStorage.removeItem(ITEM);
    } else {
      localStorage.setItem(ITEM, otherTheme());
    }
    apply();
  };
  system.addEventListener('change', apply);
  apply();
}
