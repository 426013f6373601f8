import { Monitor, Moon, Sun } from 'lucide-react';
import { useState } from 'react';

const THEMES = {
  system: { Icon: Monitor, next: 'light' },
  light: { Icon: Sun, next: 'dark' },
  dark: { Icon: Moon, next: 'system' },
} as const;

type Theme = keyof typeof THEMES;

export function storedTheme(): Theme {
  const stored = localStorage.getItem('postern.theme');
  return stored === 'light' || stored === 'dark' ? stored : 'system';
}

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

export function ThemeButton() {
  const [theme, setTheme] = useState(storedTheme);
  const { Icon, next } = THEMES[theme];
  function change() {
    localStorage.setItem('postern.theme', next);
    applyTheme(next);
    setTheme(next);
  }
  return (
    <button type="button" className="icon" aria-label={`Theme: ${theme}`} title={`Theme: ${theme}`} onClick={change}>
      <Icon />
    </button>
  );
}
